//! Lists the English messages and their variables, for `src/keys.rs` to check each use against.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const ENGLISH: &str = "../../web/messages/en.ftl";

/// The forms of each message, by its key: the usual one, and then any attributes such as `.plain`.
type Messages<'a> = BTreeMap<&'a str, Vec<Pattern<&'a str>>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let text = fs::read_to_string(ENGLISH)?;
    let resource =
        parser::parse(text.as_str()).map_err(|(_, errors)| format!("{ENGLISH}: {errors:?}"))?;
    let messages: Messages = (resource.body.into_iter())
        .filter_map(|entry| match entry {
            Entry::Message(message) => {
                let others = message.attributes.into_iter().map(|attribute| attribute.value);
                Some((message.id.name, message.value.into_iter().chain(others).collect()))
            }
            _ => None,
        })
        .collect();
    let row = |(key, forms): (_, &Vec<_>)| {
        let variables: BTreeSet<_> =
            forms.iter().flat_map(|form| variables_in(form, &messages)).collect();
        format!("({key:?}, &{:?})", Vec::from_iter(variables))
    };
    let rows: Vec<String> = messages.iter().map(row).collect();
    let table = Path::new(&env::var("OUT_DIR")?).join("messages.rs");
    Ok(fs::write(table, format!("[{}]", rows.join(",\n")))?)
}

/// The variables that a message uses, including those of the messages that it quotes.
fn variables_in<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> BTreeSet<&'a str> {
    let mut variables = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => variables.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                variables.extend(variables_in(&messages[id.name][0], messages));
            }
            _ => {}
        }
        for variant in variants {
            variables.extend(variables_in(&variant.value, messages));
        }
    }
    variables
}
