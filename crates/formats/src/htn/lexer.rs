//! Splits text into tokens. Punctuation from other keyboards, such as a full-width bracket, is read
//! as its ASCII equivalent.

use std::collections::BTreeMap;

use planscope_htn::Number;
use unicode_ident::{is_xid_continue, is_xid_start};

use crate::{Diagnostic, Mistake, Span};

/// Maps a name to the spelling to read it as, where one text encodes its accents in several ways.
pub type Respellings = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lexeme {
    /// A name or a keyword. Most keywords are special only where a declaration expects them.
    Word(String),
    Number(Number),
    /// The text between a pair of quotation marks. Only the name of a test is written like this.
    Quoted(String),
    Symbol(&'static str),
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
    pub starts_line: bool,
}

/// The longest come first, so that `<=` is not read as `<` and then `=`.
const SYMBOLS: [&str; 19] = [
    "==", "!=", "<=", ">=", "+=", "-=", "{", "}", "(", ")", ",", ":", "=", "<", ">", "+", "-", "*",
    "/",
];

/// Symbols that other languages have, each with what to write instead.
const FROM_OTHER_LANGUAGES: [(&str, &str); 7] = [
    ("&&", "and"),
    ("||", "or"),
    ("//", "#"),
    ("/*", "#"),
    ("<>", "!="),
    ("=>", ">="),
    ("=<", "<="),
];

/// Each mark that opens a quotation, with those that may close it. Word processors turn straight
/// marks into curly ones.
const QUOTES: [(char, &str); 5] =
    [('"', "\"”"), ('“', "\"”“"), ('”', "\"”"), ('„', "\"”“"), ('«', "»")];

fn as_ascii(typed: char) -> char {
    match typed {
        '、' | ';' | '；' => ',',
        _ if typed.is_ascii() => typed,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(typed) - 0xfee0) as u8),
        '。' => '.',
        '「' => '{',
        '」' => '}',
        '《' => '<',
        '》' => '>',
        '−' | '–' => '-',
        '×' => '*',
        '÷' => '/',
        _ if crate::is_invisible(typed) => ' ',
        other => other,
    }
}

fn ends_line(typed: char) -> bool {
    matches!(typed, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

#[derive(Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    offset: usize,
    respellings: Option<&'a Respellings>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0, respellings: None }
    }

    pub fn respelling(self, respellings: &'a Respellings) -> Self {
        Self { respellings: Some(respellings), ..self }
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    pub fn token(&mut self) -> Result<Token, Diagnostic> {
        let starts_line = self.skip_blanks();
        let start = self.offset as u32;
        let lexeme = self.lexeme();
        let span = Span { start, end: self.offset as u32 };
        Ok(Token { lexeme: lexeme.map_err(|mistake| mistake.at(span))?, span, starts_line })
    }

    fn lexeme(&mut self) -> Result<Lexeme, Mistake> {
        let Some(first) = self.ahead().next() else { return Ok(Lexeme::End) };
        if first == '_' || is_xid_start(first) {
            let word: String = self.take_while(is_xid_continue).chars().map(as_ascii).collect();
            let respelt = self.respellings.and_then(|respellings| respellings.get(&word));
            return Ok(Lexeme::Word(respelt.cloned().unwrap_or(word)));
        }
        if first.is_ascii_digit()
            || (first == '.' && self.ahead().nth(1).is_some_and(|next| next.is_ascii_digit()))
        {
            let digits: String = self
                .take_while(|next| next == '.' || next.is_ascii_alphanumeric())
                .chars()
                .map(as_ascii)
                .collect();
            return digits.parse().map(Lexeme::Number).map_err(Mistake::BadNumber);
        }
        if let Some((found, instead)) = FROM_OTHER_LANGUAGES
            .into_iter()
            .find(|(foreign, _)| foreign.starts_with(first) && self.eat(foreign))
        {
            return Err(Mistake::Misspelt { found, instead });
        }
        if let Some(symbol) =
            SYMBOLS.into_iter().find(|symbol| symbol.starts_with(first) && self.eat(symbol))
        {
            return Ok(Lexeme::Symbol(symbol));
        }
        self.advance(1);
        if let Some((_, closers)) = QUOTES.into_iter().find(|(opener, _)| *opener == first) {
            return self.quotation(closers).ok_or(Mistake::Unclosed("\""));
        }
        match first {
            '≥' => Ok(Lexeme::Symbol(">=")),
            '≤' => Ok(Lexeme::Symbol("<=")),
            '≠' => Ok(Lexeme::Symbol("!=")),
            '!' => Err(Mistake::Misspelt { found: "!", instead: "not" }),
            '\0' | char::REPLACEMENT_CHARACTER => Err(Mistake::Undecodable),
            _ => Err(Mistake::StrayCharacter(first)),
        }
    }

    /// The rest of a quotation. `None` unless it is closed on the same line.
    fn quotation(&mut self, closers: &str) -> Option<Lexeme> {
        let text = self.take_while(|next| !ends_line(next) && !closers.contains(next));
        self.ahead().next().filter(|&next| closers.contains(next))?;
        self.advance(1);
        Some(Lexeme::Quoted(text.into()))
    }

    /// Skips spaces and comments, and says whether a line ended among them.
    fn skip_blanks(&mut self) -> bool {
        let mut new_line = false;
        loop {
            new_line |= self.take_while(char::is_whitespace).contains(ends_line);
            if !self.eat("#") {
                return new_line;
            }
            self.take_while(|next| !ends_line(next));
        }
    }

    fn ahead(&self) -> impl Iterator<Item = char> + use<'a> {
        self.source[self.offset..].chars().map(as_ascii)
    }

    fn advance(&mut self, characters: usize) {
        self.offset +=
            self.source[self.offset..].chars().take(characters).map(char::len_utf8).sum::<usize>();
    }

    fn eat(&mut self, ascii: &str) -> bool {
        let matches = self.ahead().take(ascii.len()).eq(ascii.chars());
        if matches {
            self.advance(ascii.len());
        }
        matches
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.source[self.offset..];
        let length = rest.find(|next| !wanted(as_ascii(next))).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }
}
