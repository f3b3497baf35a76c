//! Words and bracketed lists, and ways to take a list apart.

use planscope_htn::Number;

use super::Read;
use crate::{Diagnostic, Expected, Hddl, MAX_NESTING, Mistake, Span, is_blank};

/// A condition may nest to the limit. The three extra levels are the definition and the section
/// around it, and the atom inside it.
const MAX_DEPTH: usize = MAX_NESTING as usize + 3;
/// How much of a word a message repeats.
const MAX_SHOWN: usize = 80;
/// These keywords follow an opening bracket only at the start of a section. Finding one at another
/// depth shows where a bracket is missing or extra.
const SECTIONS: [&str; 10] = [
    ":types",
    ":constants",
    ":predicates",
    ":task",
    ":method",
    ":action",
    ":objects",
    ":htn",
    ":init",
    ":goal",
];

#[derive(Debug)]
pub(super) struct Form<'a> {
    pub span: Span,
    content: Content<'a>,
}

#[derive(Debug)]
enum Content<'a> {
    Word(&'a str),
    List(Box<[Form<'a>]>),
}

fn ends_word(letter: char) -> bool {
    matches!(letter, '(' | ')' | ';' | '（' | '）' | '；' | char::REPLACEMENT_CHARACTER)
        || is_blank(letter)
        || letter.is_control()
}

/// A `?` in the middle of a word begins a variable, as in `?from?to`. At the end of a word it is
/// part of the name, as in `empty?`.
fn length_of_word(text: &str) -> usize {
    let begins_variable = |at: usize| {
        at > 0
            && text[at..]
                .strip_prefix('?')
                .is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let mut letters = text.char_indices();
    let end =
        letters.find(|&(at, letter)| ends_word(letter) || letter == '?' && begins_variable(at));
    end.map_or(text.len(), |(at, _)| at)
}

/// The words, brackets and stray characters of a text, without its comments.
pub(super) fn tokens(source: &str) -> impl Iterator<Item = (&str, Span)> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        while rest.starts_with([';', '；']) {
            rest =
                rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..].trim_start_matches(is_blank);
        }
        let (first, start) = (rest.chars().next()?, source.len() - rest.len());
        let length = if ends_word(first) { first.len_utf8() } else { length_of_word(rest) };
        rest = &rest[length..];
        Some((
            &source[start..start + length],
            Span { start: start as u32, end: (start + length) as u32 },
        ))
    })
}

pub(super) fn parse(source: &str) -> Read<Vec<Form<'_>>> {
    // Each open bracket, with where its items start among `forms`.
    let (mut forms, mut open): (Vec<Form>, Vec<(Span, usize)>) = (Vec::new(), Vec::new());
    for (text, span) in tokens(source) {
        let first = text.chars().next().unwrap_or_default();
        match first {
            '(' | '（' if open.len() == MAX_DEPTH => return Err(Mistake::TooDeep.at(span)),
            '(' | '（' => open.push((span, forms.len())),
            ')' | '）' => {
                let (opening, first) = open.pop().ok_or_else(|| Hddl::Unopened.at(span))?;
                let content = Content::List(forms.drain(first..).collect());
                forms.push(Form { span: opening.to(span), content });
            }
            '\0' | char::REPLACEMENT_CHARACTER => return Err(Mistake::Undecodable.at(span)),
            _ if first.is_control() => return Err(Mistake::StrayCharacter(first).at(span)),
            _ => {
                let word = Form { span, content: Content::Word(text) };
                if open.last().is_some_and(|&(_, first)| first == forms.len()) {
                    check_depth(&word, &open, &forms)?;
                }
                forms.push(word);
            }
        }
    }
    open.last().map_or(Ok(forms), |&(bracket, _)| Err(Mistake::Unclosed("(").at(bracket)))
}

/// Catches a bracket too many or too few, by a keyword that can only come at one depth. `head` is
/// the first word of the list that has just opened.
fn check_depth(head: &Form, open: &[(Span, usize)], before: &[Form]) -> Read<()> {
    let is_section =
        head.text().starts_with(':') && SECTIONS.iter().any(|section| head.is(section));
    match open.len() {
        1 if is_section => {
            let end =
                before.last().map_or(head.span, |last| Span { start: last.span.end, ..last.span });
            Err(Hddl::ClosedEarly(head.shown()).at(end))
        }
        depth @ 3.. if is_section => Err(Mistake::Unclosed("(").at(open[depth - 2].0)),
        2 if head.is("define") => Err(Mistake::Unclosed("(").at(open[0].0)),
        _ => Ok(()),
    }
}

impl<'a> Form<'a> {
    /// The text of a word. Empty for a list.
    pub fn text(&self) -> &'a str {
        if let Content::Word(text) = self.content { text } else { "" }
    }

    /// The items of a list. Empty for a word.
    pub fn items(&self) -> &[Self] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.text().eq_ignore_ascii_case(keyword)
    }

    pub fn starts_with(&self, keyword: &str) -> bool {
        self.items().first().is_some_and(|head| head.is(keyword))
    }

    /// The form as a message quotes it: the start of a word, or a list's opening bracket.
    pub fn shown(&self) -> String {
        if self.is_list() { "(".into() } else { self.text().chars().take(MAX_SHOWN).collect() }
    }

    /// The word without its first character, which must be ASCII.
    pub fn tail(&self) -> Self {
        Self {
            span: Span { start: self.span.start + 1, ..self.span },
            content: Content::Word(&self.text()[1..]),
        }
    }

    /// The word, cut before and after each of these ASCII signs.
    pub fn split_around(&self, signs: &'static [char]) -> impl Iterator<Item = Self> {
        let (mut rest, mut start) = (self.text(), self.span.start);
        std::iter::from_fn(move || {
            let length = rest.find(signs).map_or(rest.len(), |at| at.max(1));
            let (text, span) = (&rest[..length], Span { start, end: start + length as u32 });
            (rest, start) = (&rest[length..], span.end);
            (length > 0).then_some(Self { span, content: Content::Word(text) })
        })
    }

    pub fn unexpected(&self, expected: Expected) -> Diagnostic {
        let span =
            if self.is_list() { Span { end: self.span.start, ..self.span } } else { self.span };
        Mistake::Unexpected { expected, found: Some(self.shown()) }.at(span)
    }

    /// This form, provided that it is a word and neither a keyword nor a variable.
    pub fn as_name(&self) -> Read<&Self> {
        let is_name = !self.is_list() && !self.text().starts_with([':', '?']);
        if is_name { Ok(self) } else { Err(self.unexpected(Expected::Name)) }
    }

    pub fn as_number(&self) -> Read<Number> {
        self.text().parse().map_err(|error| Mistake::BadNumber(error).at(self.span))
    }

    pub fn unsupported(&self) -> Diagnostic {
        Hddl::Unsupported(self.shown()).at(self.span)
    }

    pub fn parts(&'a self, expected: Expected) -> Read<Parts<'a>> {
        if self.is_list() {
            Ok(Parts { items: self.items(), list: self.span })
        } else {
            Err(self.unexpected(expected))
        }
    }

    /// The members of `()`, `(and …)` or a single item.
    pub fn conjuncts(&self) -> &[Self] {
        match self.items() {
            [head, rest @ ..] if head.is("and") => rest,
            [] if self.is_list() => &[],
            _ => std::slice::from_ref(self),
        }
    }
}

/// The items of a list that have not been read yet.
pub(super) struct Parts<'a> {
    items: &'a [Form<'a>],
    list: Span,
}

impl<'a> Parts<'a> {
    pub fn next(&mut self, expected: Expected) -> Read<&'a Form<'a>> {
        let closed = || Mistake::Unexpected { expected, found: Some(")".into()) }.at(self.list);
        self.items.split_off_first().ok_or_else(closed)
    }

    pub fn name(&mut self) -> Read<&'a Form<'a>> {
        self.next(Expected::Name)?.as_name()
    }

    /// Takes the next item, which must be one of `known`. Any other word that starts with a colon
    /// is reported as an unsupported feature.
    pub fn keyword(&mut self, known: &[&'static str], expected: Expected) -> Read<&'static str> {
        let word = self.next(expected)?;
        match known.iter().find(|keyword| word.is(keyword)) {
            Some(keyword) => Ok(keyword),
            None if word.text().starts_with(':') => Err(word.unsupported()),
            None => Err(word.unexpected(expected)),
        }
    }

    pub fn rest(&self) -> &'a [Form<'a>] {
        self.items
    }

    pub fn end(&self) -> Read<()> {
        self.items.first().map_or(Ok(()), |extra| Err(extra.unexpected(Expected::Symbol(")"))))
    }

    /// Takes the remaining items, of which there must be exactly `N`.
    pub fn exactly<const N: usize>(&mut self, expected: Expected) -> Read<&'a [Form<'a>; N]> {
        let items = self.items;
        (0..N).try_for_each(|_| self.next(expected).map(drop))?;
        self.end()?;
        items.first_chunk().ok_or_else(|| Mistake::Unclosed("(").at(self.list))
    }

    /// Reads the remaining items as pairs of a keyword and its value. Each of `groups` lists the
    /// synonyms of one field, which may be given at most once.
    pub fn fields<const N: usize>(
        mut self,
        groups: [&[&'static str]; N],
    ) -> Read<[Option<Field<'a>>; N]> {
        let (known, mut found) = (groups.concat(), [None; N]);
        while let Some(key) = self.items.first() {
            let (keyword, value) =
                (self.keyword(&known, Expected::Keyword)?, self.next(Expected::Symbol("("))?);
            value.parts(Expected::Symbol("("))?;
            let group = groups.iter().position(|group| group.contains(&keyword)).unwrap_or(0);
            if found[group].replace(Field { key, value }).is_some() {
                return Err(Mistake::Duplicate(key.shown()).at(key.span));
            }
        }
        Ok(found)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub key: &'a Form<'a>,
    pub value: &'a Form<'a>,
}

/// Splits a typed list into groups of items, each with its type if it has one. In `a b - kind c`,
/// `a` and `b` are of type `kind`, and `c` has none.
pub(super) fn typed_groups<'a>(
    mut items: &'a [Form<'a>],
) -> Read<Vec<(&'a [Form<'a>], Option<Form<'a>>)>> {
    let mut groups = Vec::new();
    while let Some(dash) = items.iter().position(|item| item.text().starts_with('-')) {
        let (kind, length) = match items.get(dash + 1) {
            _ if !items[dash].is("-") => (items[dash].tail(), 1),
            Some(kind) if !kind.is_list() => {
                (Form { span: kind.span, content: Content::Word(kind.text()) }, 2)
            }
            Some(kind) => return Err(kind.items().first().unwrap_or(kind).unsupported()),
            None => {
                let (expected, found) = (Expected::Name, Some(")".into()));
                return Err(Mistake::Unexpected { expected, found }.at(items[dash].span));
            }
        };
        groups.push((&items[..dash], Some(kind)));
        items = &items[dash + length..];
    }
    groups.push((items, None));
    Ok(groups)
}
