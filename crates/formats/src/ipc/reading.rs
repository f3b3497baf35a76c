//! Reads a plan in the competition's format, and in the variations on it that planners write.

use super::{Line, Listing};
use crate::{Diagnostic, Expected, Hddl, MAX_PLAN, Mistake, Span, is_blank};

/// How `planscope plan` begins the line that follows its numbered actions.
const SUMMARY: &str = "Cost ";

/// Reads a plan, as far as its first mistake. Whatever comes before `==>` or after `<==` is taken
/// for a planner's log, and ignored. A plan with no `root` line is a list of actions, in which the
/// ids and both markers are optional.
pub fn read(source: &str) -> Result<Listing<'_>, Diagnostic> {
    if source.len() > MAX_PLAN {
        return Err(Mistake::TooLong(MAX_PLAN).at(Span::default()));
    }
    let (reader, after_marker) = (Reader { source }, after_marker(source));
    if after_marker.is_none() && source.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Mistake::Undecodable.at(Span::default()));
    }
    let lines = || lines_of_plan(after_marker.unwrap_or(source));
    let mut listing = Listing::default();
    if lines().any(is_root) {
        lines().try_for_each(|line| reader.add_line(line, &mut listing))?;
    } else if lines().any(|line| words(line).any(|word| word == "->")) {
        return Err(reader.missing(if after_marker.is_some() { "root" } else { "==>" }));
    } else {
        let is_summary = |line: &&str| line.starts_with(SUMMARY) && line.ends_with('.');
        for (id, line) in (0..).zip(lines().filter(|line| !is_summary(line))) {
            listing.lines.push(reader.action(id, line)?);
        }
        if listing.lines.is_empty() && after_marker.is_none() {
            return Err(reader.missing("==>"));
        }
    }
    Ok(listing)
}

fn is_gap(letter: char) -> bool {
    is_blank(letter) || matches!(letter, '(' | ')')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn is_root(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.eq_ignore_ascii_case("root"))
}

/// Each line without its comment, or the blanks at its ends.
fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r'])
        .map(|line| line.split(';').next().unwrap_or(line).trim_matches(is_blank))
}

/// The format lets `==>` follow other text on its line. But a log may have arrows of its own, so a
/// marker that has a line to itself is preferred, and then one that ends its line.
fn after_marker(source: &str) -> Option<&str> {
    let marker = bare_lines(source)
        .find(|&line| line == "==>")
        .or_else(|| bare_lines(source).find(|line| line.ends_with("==>")))
        .or_else(|| bare_lines(source).find_map(|line| line.get(..line.find("==>")? + 3)))?;
    Some(&source[Reader { source }.span(marker).end as usize..])
}

/// The lines that have any words, as far as `<==`.
fn lines_of_plan(text: &str) -> impl Iterator<Item = &str> {
    let mut has_ended = false;
    let until_end = bare_lines(text).map_while(move |line| {
        let end = line.find("<==");
        let is_past_end = std::mem::replace(&mut has_ended, end.is_some());
        (!is_past_end).then(|| &line[..end.unwrap_or(line.len())])
    });
    until_end.filter(|line| words(line).next().is_some())
}

/// The name and the arguments in `buy milk`, `(buy milk)`, `buy[milk,tea]` or `buy(milk, tea)`.
fn call(text: &str) -> Option<(&str, Vec<&str>)> {
    let text = text.trim_start_matches(is_gap).trim_end_matches(is_blank);
    let (name, rest) =
        text.split_at(text.find(|own| is_gap(own) || own == '[').unwrap_or(text.len()));
    let rest = rest.trim_matches(is_blank).trim_end_matches(')');
    let in_brackets = rest.strip_prefix('[').and_then(|inner| inner.strip_suffix(']'));
    let args = match in_brackets.or_else(|| rest.strip_prefix('(')) {
        Some(listed) => listed.split(',').flat_map(words).collect(),
        None if rest.starts_with('[') => {
            return words(text).next().zip(Some(words(text).skip(1).collect()));
        }
        None => words(rest).collect(),
    };
    (!name.is_empty()).then_some((name, args))
}

struct Reader<'a> {
    source: &'a str,
}

impl<'a> Reader<'a> {
    /// Where a slice of the source is in it.
    fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        Span { start: start as u32, end: (start + part.len()) as u32 }
    }

    /// What comes after `part` in `line`. Both are slices of the source.
    fn after(&self, part: &str, line: &str) -> &'a str {
        &self.source[self.span(part).end as usize..self.span(line).end as usize]
    }

    fn missing(&self, symbol: &'static str) -> Diagnostic {
        let end = self.span(&self.source[self.source.len()..]);
        Mistake::Unexpected { expected: Expected::Symbol(symbol), found: None }.at(end)
    }

    fn id(&self, word: &str) -> Result<u64, Diagnostic> {
        word.parse().map_err(|_| {
            let found = Some(word.chars().take(80).collect());
            Mistake::Unexpected { expected: Expected::Id, found }.at(self.span(word))
        })
    }

    fn ids(&self, text: &str) -> Result<Vec<u64>, Diagnostic> {
        words(text).map(|word| self.id(word)).collect()
    }

    fn add_line(&self, line: &'a str, listing: &mut Listing<'a>) -> Result<(), Diagnostic> {
        let (span, first) = (self.span(line), words(line).next().unwrap_or(line));
        if is_root(line) {
            if listing.root_span != Span::default() {
                return Err(Mistake::Duplicate(first.into()).at(self.span(first)));
            }
            (listing.root, listing.root_span) = (self.ids(self.after(first, line))?, span);
            return Ok(());
        }
        let (id, cut_short) = (self.id(first)?, || Hddl::IncompleteLine.at(span));
        let (mut task, mut method, mut children) = (self.after(first, line), None, Vec::new());
        if let Some(arrow) = words(task).find(|&word| word == "->") {
            task = &self.source[self.span(task).start as usize..self.span(arrow).start as usize];
            let mut name = words(self.after(arrow, line)).next().ok_or_else(cut_short)?;
            let mut rest = self.after(name, line);
            // Some planners add the values of the method's variables in square brackets. They are
            // skipped, as the verifier works them out for itself.
            if let Some((bare, _)) = name.split_once('[')
                && let Some((_, after)) = self.after(bare, line).split_once(']')
            {
                (name, rest) = (bare, after);
            }
            (method, children) = (Some(name), self.ids(rest)?);
        }
        let (name, args) = call(task).ok_or_else(cut_short)?;
        listing.lines.push(Line { span, id, name, args, method, children });
        Ok(())
    }

    /// One line of a list of actions. It may begin with a number or a time, as in `3.` or `0.5:`,
    /// and after an action in parentheses there may be a duration, as in `(walk) [1]`.
    fn action(&self, id: u64, line: &'a str) -> Result<Line<'a>, Diagnostic> {
        let is_number = |word: &&str| word.trim_end_matches([':', '.']).parse::<f64>().is_ok();
        let first =
            words(line).next().filter(|word| word.starts_with(|own: char| own.is_ascii_digit()));
        let mut text = first.filter(is_number).map_or(line, |number| self.after(number, line));
        if let Some((action, duration)) = text.rsplit_once(')')
            && duration.trim_start().starts_with('[')
        {
            text = action;
        }
        let span = self.span(line);
        let (name, args) = call(text).ok_or_else(|| Hddl::IncompleteLine.at(span))?;
        Ok(Line { span, id, name, args, method: None, children: Vec::new() })
    }
}
