//! Indented lines of C#.

#[derive(Default)]
pub struct Code {
    pub text: String,
    depth: usize,
}

impl Code {
    pub fn line(&mut self, line: impl AsRef<str>) {
        let indent = if line.as_ref().is_empty() { 0 } else { self.depth };
        self.text.extend([&"    ".repeat(indent), line.as_ref(), "\n"]);
    }

    /// A blank line between members, but not at the start of a block.
    pub fn gap(&mut self) {
        if !self.text.ends_with("{\n") {
            self.line("");
        }
    }

    /// `end` is what follows the closing brace.
    pub fn block(&mut self, head: impl AsRef<str>, end: &str, body: impl FnOnce(&mut Self)) {
        self.line(head);
        self.line("{");
        self.indented(body);
        self.line(format!("}}{end}"));
    }

    pub fn indented(&mut self, body: impl FnOnce(&mut Self)) {
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }
}
