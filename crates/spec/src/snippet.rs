//! A spec as the HTML that embeds it in another page.

use std::fmt::Write;

use html_escape::encode_double_quoted_attribute as escape;

use crate::spec::Spec;

impl Spec {
    /// The HTML that loads the elements and shows this figure. `script` is the address of
    /// `planscope.js`.
    pub fn snippet(&self, script: &str) -> String {
        format!("<script type=\"module\" src=\"{}\"></script>\n{}", escape(script), self.element())
    }

    /// As [`Self::snippet`], but `start` is the address of `start.js`. That script tells the reader
    /// why, if the browser refuses to load the rest.
    pub fn snippet_for_any_page(&self, start: &str) -> String {
        format!("<script defer src=\"{}\"></script>\n{}", escape(start), self.element())
    }

    fn element(&self) -> String {
        let mut attributes = String::new();
        let mut rest = form_urlencoded::Serializer::new(String::new());
        for (key, value) in form_urlencoded::parse(self.to_string().as_bytes()) {
            let is_attribute =
                key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') && key != "input";
            if is_attribute {
                _ = write!(attributes, r#" {key}="{}""#, escape(&value));
            } else {
                rest.append_pair(&key, &value);
            }
        }
        if let Some(rest) = Some(rest.finish()).filter(|rest| !rest.is_empty()) {
            _ = write!(attributes, r#" spec="{}""#, escape(&rest));
        }
        format!("<planscope-figure{attributes}></planscope-figure>")
    }
}
