//! The enums and the typed state.

use std::collections::BTreeSet;

use planscope_htn::{Expr, Fact, Kind, Place, TypeId, Value, Variable, VariableId};

use crate::{answers, code::Code, names::Names};

pub fn enums(code: &mut Code, names: Names) {
    for (id, declared) in
        (0..).map(TypeId).zip(&names.domain.types).filter(|(id, _)| names.family(*id) == *id)
    {
        let objects: Vec<String> =
            declared.objects.iter().map(|&object| Names::object(&names.domain[object])).collect();
        code.gap();
        let name = names.kind(Kind::Object(id));
        code.line(format!("public enum {name} {{ {} }}", objects.join(", ")));
    }
}

pub fn assignment(names: Names, state: &str, fact: &Fact, value: Value) -> String {
    let args = fact.args.iter().map(|&object| Expr::Value(Value::Object(object))).collect();
    let place = names.place(state, &Place { variable: fact.variable, args });
    format!("{place} = {};", names.value(value))
}

/// A variable that the state holds, as opposed to one that the game answers for.
pub struct Field<'a> {
    id: VariableId,
    pub variable: &'a Variable,
    pub name: String,
    /// The field's C# type, which is an array if the variable has parameters.
    kind: String,
}

impl<'a> Field<'a> {
    pub fn of(names: Names<'a>, id: VariableId) -> Self {
        let variable = &names.domain[id];
        let brackets = variable
            .parameters
            .len()
            .checked_sub(1)
            .map(|commas| format!("[{}]", ",".repeat(commas)));
        let kind = names.kind(variable.kind) + &brackets.unwrap_or_default();
        Self { id, variable, name: names.member(&variable.name), kind }
    }

    pub fn all(names: Names<'a>) -> Vec<Self> {
        let ids = (0..names.domain.variables.len() as u32).map(VariableId);
        ids.filter(|&id| !names.problem.start.is_asked(id)).map(|id| Self::of(names, id)).collect()
    }

    pub fn is_array(&self) -> bool {
        !self.variable.parameters.is_empty()
    }

    /// The statement that gives `to` its own copy of the array in `from`.
    pub fn cloning(&self, to: &str, from: &str) -> String {
        format!("{to}.{0} = ({1}){from}.{0}.Clone();", self.name, self.kind)
    }

    /// C# that runs a statement for each fact of this variable, in loops if it is an array.
    /// `statement` is given the fact without its state, such as `ripe[i0]`.
    fn for_each_fact(&self, statement: impl Fn(&str) -> String) -> String {
        let (name, ranks) = (&self.name, 0..self.variable.parameters.len());
        let each = |rank| {
            format!("for (var i{rank} = 0; i{rank} < this.{name}.GetLength({rank}); i{rank}++) ")
        };
        let indices: Vec<String> = ranks.clone().map(|rank| format!("i{rank}")).collect();
        let fact =
            if self.is_array() { format!("{name}[{}]", indices.join(", ")) } else { name.clone() };
        ranks.map(each).collect::<String>() + &statement(&fact)
    }
}

pub fn class(code: &mut Code, names: Names) {
    let fields = Field::all(names);
    code.gap();
    code.line("/// <summary>The world as the planner sees it. A new one has the domain's starting values.</summary>");
    code.block("public sealed partial class State", "", |code| {
        declarations(code, names, &fields);
        adders(code, names);
        copying(code, &fields);
        comparing(code, names, &fields);
        answers::members(code, names);
        code.gap();
        code.block(
            "internal void ReplaceEachVariable(Func<DeclaredVariable, object, object> other)",
            "",
            |code| {
                for (index, Field { name, kind, .. }) in fields.iter().enumerate() {
                    code.line(format!(
                        "{name} = ({kind})other(DomainIndex.Variables[{index}], {name});"
                    ));
                }
            },
        );
    });
}

fn declarations(code: &mut Code, names: Names, fields: &[Field]) {
    for Field { variable, name, kind, .. } in fields {
        let size = |&id: &TypeId| names.domain[names.family(id)].objects.len().to_string();
        let sizes: Vec<String> = variable.parameters.iter().map(size).collect();
        code.line(match sizes.len() {
            0 => format!("public {kind} {name};"),
            _ => format!(
                "public {kind} {name} = new {}[{}];",
                names.kind(variable.kind),
                sizes.join(", ")
            ),
        });
    }
    code.gap();
    code.block("public State()", "", |code| {
        let start = &names.problem.start;
        let is_needed = |fact: &Fact| fact.args.is_empty() || start.get(fact) != Value::Bool(false);
        for fact in
            names.domain.facts().filter(|fact| !start.is_asked(fact.variable)).filter(is_needed)
        {
            code.line(assignment(names, "", &fact, start.get(&fact)));
        }
    });
}

/// Writes a method for each type that adds an object to it, such as `AddBush` for the type `Bush`.
fn adders(code: &mut Code, names: Names) {
    let mut taken: BTreeSet<String> =
        names.domain.variables.iter().map(|own| names.member(&own.name)).collect();
    for (id, declared) in (0..).map(TypeId).zip(&names.domain.types) {
        let mut name = names.member(&format!("Add{}", declared.name));
        while !taken.insert(name.clone()) {
            name.push('_');
        }
        let (kind, index) = (names.kind(Kind::Object(id)), id.0);
        code.gap();
        code.line(format!(
            "/// <summary>Adds a {}, whose facts start at their defaults.</summary>",
            declared.name
        ));
        code.line(format!(
            "public {kind} {name}(string name) {{ return ({kind})AddObjectOfType({index}, name); }}"
        ));
    }
}

fn copying(code: &mut Code, fields: &[Field]) {
    code.gap();
    code.block("public State Copy()", "", |code| {
        code.line("var next = ShallowCopy();");
        code.line("next.PendingRemovals = null;");
        for field in fields.iter().filter(|field| field.is_array()) {
            code.line(field.cloning("next", "this"));
        }
        code.line("return next;");
    });
    code.gap();
    code.line("// It allocates only if the objects have changed.");
    code.block("internal void CopyFactsFrom(State other)", "", |code| {
        for field @ Field { name, .. } in fields {
            if field.is_array() {
                code.line(format!(
                    "if (ObjectList != other.ObjectList) {}",
                    field.cloning("this", "other")
                ));
                code.line(format!("else Array.Copy(other.{name}, {name}, {name}.Length);"));
            } else {
                code.line(format!("{name} = other.{name};"));
            }
        }
        code.line("ObjectList = other.ObjectList;");
        code.line("GameAnswers = other.GameAnswers;");
    });
}

fn comparing(code: &mut Code, names: Names, fields: &[Field]) {
    code.gap();
    code.block("public bool Same(State other)", "", |code| {
        code.line("if (!ObjectList.Same(other.ObjectList)) return false;");
        for field in fields {
            // States of one search share the arrays that no action has written.
            let unless_shared =
                field.is_array().then(|| format!("if (this.{0} != other.{0}) ", field.name));
            let compare = field
                .for_each_fact(|fact| format!("if (this.{fact} != other.{fact}) return false;"));
            code.line(unless_shared.unwrap_or_default() + &compare);
        }
        code.line("return true;");
    });
    let (effects, mut written) =
        (names.domain.actions.iter().flat_map(|action| &action.effects), BTreeSet::new());
    written.extend(effects.map(|effect| effect.place.variable));
    code.gap();
    code.line("// Only of those that a plan can change.");
    code.block("internal int HashOfFacts()", "", |code| {
        code.line("var next = 0;");
        for field in fields.iter().filter(|field| written.contains(&field.id)) {
            let hash = |fact: &str| match field.variable.kind {
                // Asking an enum for its hash would box it.
                Kind::Object(_) => format!("(int)this.{fact}"),
                _ => format!("this.{fact}.GetHashCode()"),
            };
            code.line(
                field.for_each_fact(|fact| format!("next = Planner.Mix(next, {});", hash(fact))),
            );
        }
        code.line("return next;");
    });
}
