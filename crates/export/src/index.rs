//! The class `DomainIndex`: the domain as data, for adding objects and for writing links.

use planscope_htn::{Kind, TypeId, Value};

use crate::{Link, code::Code, names::Names, state::Field};

/// No object may be given one of these names.
const RESERVED: [&str; 7] = ["and", "or", "not", "true", "false", "needs", "sets"];

/// A string literal.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn array(kind: &str, items: impl Iterator<Item = String>) -> String {
    format!("new {kind}[] {{ {} }}", items.collect::<Vec<_>>().join(", "))
}

/// A value as C#. An object is given its full namespace, as a member of `DomainIndex` may have the
/// same name as its enum and would hide it.
fn qualified(names: Names, value: Value) -> String {
    let prefix = if value.object().is_some() {
        format!("global::{}.", names.namespace)
    } else {
        String::new()
    };
    prefix + &names.value(value)
}

fn declared_type(names: Names, id: TypeId) -> String {
    let (domain, family) = (names.domain, names.family(id));
    let lineage = names.problem.lineage(id).filter(|&own| own != family).chain([family]);
    let position = |object| domain[family].objects.binary_search(object).unwrap_or(0).to_string();
    format!(
        "new DeclaredType({}, typeof({}), {}, {}, {}),",
        quoted(&domain[id].name),
        names.kind(Kind::Object(id)),
        array("int", lineage.map(|own| own.0.to_string())),
        array("int", domain[id].objects.iter().map(position)),
        array("string", domain[id].objects.iter().map(|&object| quoted(&domain[object]))),
    )
}

pub fn class(code: &mut Code, names: Names, link: Option<&Link>) {
    let domain = names.domain;
    code.gap();
    code.block("static class DomainIndex", "", |code| {
        code.line(format!(
            "public const string Playground = {};",
            quoted(link.map_or("", |link| &link.playground))
        ));
        code.line("// The domain's text, packed as a link has it.");
        code.line(format!(
            "public static readonly string Query = {};",
            link.map_or("null".into(), |link| quoted(&link.query))
        ));
        code.line(format!(
            "public static readonly bool Asks = {};",
            !names.problem.start.asked().is_empty()
        ));
        let others = domain.variables.iter().map(|variable| variable.name.as_str()).chain(RESERVED);
        code.line(format!(
            "public static readonly string[] OtherNames = {};",
            array("string", others.map(quoted))
        ));
        code.block("public static readonly DeclaredType[] Types =", ";", |code| {
            (0..domain.types.len() as u32)
                .for_each(|id| code.line(declared_type(names, TypeId(id))));
        });
        code.block("public static readonly DeclaredVariable[] Variables =", ";", |code| {
            for Field { variable, .. } in Field::all(names) {
                code.line(format!(
                    "new DeclaredVariable({}, {}, {}),",
                    quoted(&variable.name),
                    qualified(names, variable.default),
                    array("int", variable.parameters.iter().map(|id| id.0.to_string())),
                ));
            }
        });
    });
}
