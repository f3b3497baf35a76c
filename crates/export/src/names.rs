//! A domain's names as C# identifiers, and its expressions as C#.

use std::fmt::Write;

use planscope_htn::{BinaryOp, Domain, Expr, Kind, Parameter, Place, TypeId, Value};

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const continue decimal default \
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int \
    interface internal is lock long namespace new null object operator out override params private protected public \
    readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof \
    uint ulong unchecked unsafe ushort using virtual void volatile while var yield await record file required scoped";
/// What the rest of the file declares or uses.
const TAKEN: &str = "Action Agent All Array Compound Copy CultureInfo DefaultSearch Domain Equals Finalize Func GetHashCode \
    GetType Goal IEnumerable IEnumerator IOperators Job List MemberwiseClone Methods Outcome Planner Primitive \
    ReferenceEquals Result Root Same Search Stack State Status System ToString next now operators other value__";

/// A name that is taken gains an underscore, as does one that already looks like the result.
fn escaped(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    // C# has no identifiers beyond the Basic Multilingual Plane.
    let mut safe = name.chars().fold(String::new(), |mut safe, letter| {
        _ = if letter.len_utf16() == 1 && letter != '·' {
            safe.write_char(letter)
        } else {
            write!(safe, "_u{:X}", u32::from(letter))
        };
        safe
    });
    if is_taken(name.trim_end_matches('_')) {
        safe.push('_');
    }
    safe
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split_whitespace().any(|word| word == name)
}

pub fn identifier(name: &str) -> String {
    escaped(name, |stem| {
        is_keyword(stem) || TAKEN.split_whitespace().any(|word| word.trim_end_matches('_') == stem)
    })
}

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub domain: &'a Domain,
    /// The parameters and free variables in scope.
    pub locals: &'a [Parameter],
}

impl Names<'_> {
    /// Of a task, action, variable or parameter, none of which may hide a type.
    pub fn member(self, name: &str) -> String {
        let hides = self
            .domain
            .types
            .iter()
            .any(|declared| declared.name.trim_end_matches('_') == name.trim_end_matches('_'));
        identifier(name) + if hides { "_" } else { "" }
    }

    /// A type's top ancestor. Each of those is an enum, with the objects of all its descendants.
    pub fn family(self, id: TypeId) -> TypeId {
        let first = self.domain[id].objects.first();
        let top = self
            .domain
            .types
            .iter()
            .position(|other| first.is_some_and(|object| other.objects.contains(object)));
        top.map_or(id, |index| TypeId(index as u32))
    }

    pub fn kind(self, kind: Kind) -> String {
        match kind {
            Kind::Bool => "bool".into(),
            Kind::Number => "decimal".into(),
            Kind::Object(id) => identifier(&self.domain[self.family(id)].name),
        }
    }

    /// Only a keyword is in an object's way, and `@` keeps its name as the plan prints it.
    pub fn object(name: &str) -> String {
        format!("{}{}", if is_keyword(name) { "@" } else { "" }, escaped(name, |_| false))
    }

    pub fn value(self, value: Value) -> String {
        match value {
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => format!("{number}m"),
            Value::Object(object) => {
                let family =
                    self.domain.types.iter().find(|declared| declared.objects.contains(&object));
                format!(
                    "{}.{}",
                    identifier(family.map_or("", |family| &family.name)),
                    Self::object(&self.domain[object])
                )
            }
        }
    }

    pub fn place(self, state: &str, place: &Place) -> String {
        let indices: Vec<String> =
            place.args.iter().map(|arg| format!("(int){}", self.operand(arg))).collect();
        let indices =
            if indices.is_empty() { String::new() } else { format!("[{}]", indices.join(", ")) };
        format!("{state}{}{indices}", self.member(&self.domain[place.variable].name))
    }

    pub fn all(self, clauses: &[Expr]) -> String {
        let clause = |expr| {
            if clauses.len() > 1 && matches!(expr, &Expr::Or(_)) {
                self.operand(expr)
            } else {
                self.expr(expr)
            }
        };
        if clauses.is_empty() {
            "true".into()
        } else {
            clauses.iter().map(clause).collect::<Vec<_>>().join(" && ")
        }
    }

    pub fn expr(self, expr: &Expr) -> String {
        match expr {
            Expr::Value(value) => self.value(*value),
            Expr::Local(index) => self.member(&self.locals[*index as usize].name),
            Expr::Read(place) => self.place("now.", place),
            Expr::Not(inner) => format!("!{}", self.operand(inner)),
            Expr::And(parts) => self.all(parts),
            Expr::Or(parts) => {
                parts.iter().map(|part| self.expr(part)).collect::<Vec<_>>().join(" || ")
            }
            Expr::Binary(op, sides) => {
                let sign = ["==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/"][*op as usize];
                let text =
                    format!("{} {sign} {}", self.operand(&sides[0]), self.operand(&sides[1]));
                if is_trimmed(*op) { format!("Planner.Trim({text})") } else { text }
            }
            Expr::Is(..) | Expr::Quantified(_) => {
                unreachable!("refused before any code is written")
            }
        }
    }

    fn operand(self, expr: &Expr) -> String {
        match expr {
            Expr::Binary(op, _) if is_trimmed(*op) => self.expr(expr),
            Expr::And(_) | Expr::Or(_) | Expr::Binary(..) => format!("({})", self.expr(expr)),
            _ => self.expr(expr),
        }
    }
}

fn is_trimmed(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::Multiply | BinaryOp::Divide)
}
