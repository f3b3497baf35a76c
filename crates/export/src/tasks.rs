//! The operators' interface, and the domain's tasks, methods and actions.

use std::collections::BTreeSet;

use planscope_htn::{
    Action, Effect, EffectOp, Expr, Kind, Method, Network, Number, Parameter, Preference, Strategy,
    Value,
};

use crate::{code::Code, names::Names, state::Field};

/// `Name(Kind a, Kind b)`, with `first` before the parameters if it is given.
fn signature(names: Names, name: &str, first: Option<&str>, parameters: &[Parameter]) -> String {
    let declare = |own: &Parameter| format!("{} {}", names.kind(own.kind), names.member(&own.name));
    let all: Vec<_> =
        first.map(String::from).into_iter().chain(parameters.iter().map(declare)).collect();
    format!("{name}({})", all.join(", "))
}

fn passed(names: Names, parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(|parameter| names.member(&parameter.name)).collect()
}

fn jobs(names: Names, network: &Network) -> String {
    let call = |subtask: &planscope_htn::Subtask| {
        let args: Vec<String> = subtask.args.iter().map(|arg| names.expr(arg)).collect();
        format!("Domain.{}({})", names.member(names.domain.name_of(subtask.task)), args.join(", "))
    };
    match network.subtasks.iter().map(call).collect::<Vec<_>>() {
        calls if calls.is_empty() => "new Job[0]".into(),
        calls => format!("new Job[] {{ {} }}", calls.join(", ")),
    }
}

pub fn operators(code: &mut Code, names: Names) {
    code.gap();
    code.line("/// <summary>Your game's side. Each is called on every tick of its action, until it is done or fails.</summary>");
    code.block("public interface IOperators : IGameAnswers", "", |code| {
        for action in &names.domain.actions {
            let signature =
                signature(names, &names.games_method(&action.name), None, &action.parameters);
            code.line(format!("Status {signature};"));
        }
    });
}

pub fn domain(code: &mut Code, names: Names, search: Strategy) {
    let problem = names.problem;
    code.gap();
    code.block("public static class Domain", "", |code| {
        code.line(format!("public const Search DefaultSearch = Search.{search:?};"));
        code.gap();
        let (root, goal) = (jobs(names, &problem.network), names.all(&problem.goal));
        code.line(format!("public static Job[] Root(State now) {{ return {root}; }}"));
        code.gap();
        code.line(format!("public static bool Goal(State now) {{ return {goal}; }}"));
        for task in &names.domain.tasks {
            let args =
                [vec!["now".to_owned()], passed(names, &task.parameters)].concat().join(", ");
            job(code, names, "Compound", (&task.name, &task.parameters), |code| {
                let name = names.member(&task.name);
                code.line(format!("Ways = now => Methods.{name}({args}),"));
            });
        }
        for action in &names.domain.actions {
            let names = Names { locals: &action.parameters, ..names };
            job(code, names, "Primitive", (&action.name, &action.parameters), |code| {
                primitive(code, names, action);
            });
        }
    });
}

fn job(
    code: &mut Code,
    names: Names,
    class: &str,
    (name, parameters): (&str, &[Parameter]),
    fields: impl FnOnce(&mut Code),
) {
    code.gap();
    let signature = signature(names, &names.member(name), None, parameters);
    let args = passed(names, parameters).join(", ");
    code.block(format!("public static {class} {signature}"), "", |code| {
        code.block(format!("return new {class}"), ";", |code| {
            code.line(format!("Label = \"{name}\","));
            if !parameters.is_empty() {
                code.line(format!("Args = new object[] {{ {args} }},"));
            }
            fields(code);
        });
    });
}

fn primitive(code: &mut Code, names: Names, action: &Action) {
    if !action.needs.is_empty() {
        code.line(format!("Needs = now => {},", names.all(&action.needs)));
    }
    if action.cost != Expr::Value(Value::Number(Number::ONE)) {
        code.line(format!("Cost = now => {},", names.expr(&action.cost)));
    }
    // A fact that is both deleted and added holds afterwards.
    let may_be_written_twice = |effect: &&Effect| {
        let variable = effect.place.variable;
        names.domain[variable].kind == Kind::Bool
            && action.effects.iter().filter(|other| other.place.variable == variable).count() > 1
    };
    let mut statements: Vec<String> = action
        .effects
        .iter()
        .filter(may_be_written_twice)
        .map(|effect| format!("{} = false;", names.place("next.", &effect.place)))
        .collect();
    statements.extend(action.effects.iter().map(|effect| {
        let sign = match effect.op {
            EffectOp::Assign if may_be_written_twice(&effect) => "|=",
            EffectOp::Assign => "=",
            EffectOp::Increase => "+=",
            EffectOp::Decrease => "-=",
        };
        format!("{} {sign} {};", names.place("next.", &effect.place), names.expr(&effect.value))
    }));
    if !statements.is_empty() {
        code.line(format!("Apply = (now, next) => {{ {} }},", statements.join(" ")));
    }
    let mut written = BTreeSet::new();
    written.extend(action.effects.iter().map(|effect| effect.place.variable));
    let arrays = written.into_iter().map(|id| Field::of(names, id)).filter(Field::is_array);
    let clonings: Vec<String> = arrays.map(|field| field.cloning("next", "next")).collect();
    if !clonings.is_empty() {
        code.line(format!("Unshare = next => {{ {} }},", clonings.join(" ")));
    }
    let (name, args) =
        (names.games_method(&action.name), passed(names, &action.parameters).join(", "));
    code.line(format!("Run = operators => operators.{name}({args}),"));
}

pub fn methods(code: &mut Code, names: Names) {
    code.gap();
    code.block("static class Methods", "", |code| {
        for task in &names.domain.tasks {
            let signature =
                signature(names, &names.member(&task.name), Some("State now"), &task.parameters);
            code.gap();
            code.block(
                format!("public static IEnumerable<Compound.Way> {signature}"),
                "",
                |code| {
                    for (rank, &id) in task.methods.iter().enumerate() {
                        let locals = [&task.parameters[..], &names.domain[id].free].concat();
                        method(code, Names { locals: &locals, ..names }, &names.domain[id], rank);
                    }
                    if task.methods.is_empty() {
                        code.line("yield break;");
                    }
                },
            );
        }
    });
}

/// Writes the code that yields each way to use a method. `rank` is the method's position among
/// those of its task.
fn method(code: &mut Code, names: Names, method: &Method, rank: usize) {
    let subtasks = jobs(names, &method.network);
    code.line(format!("// {}", method.name));
    let Some((preference, score)) = method.preference() else {
        return for_each_binding(
            code,
            names,
            method,
            format!("yield return new Compound.Way({rank}, {subtasks});"),
        );
    };
    let order = if preference == Preference::Least { "LeastFirst" } else { "MostFirst" };
    code.line("{");
    code.indented(|code| {
        code.line("var next = new Compound.Ranking();");
        for_each_binding(
            code,
            names,
            method,
            format!("next.Add({}, () => {subtasks});", names.expr(score)),
        );
        code.line(format!(
            "foreach (var other in next.{order}()) yield return new Compound.Way({rank}, other);"
        ));
    });
    code.line("}");
}

/// Writes loops that run `statement` for each binding of the method under which its condition
/// holds.
fn for_each_binding(code: &mut Code, names: Names, method: &Method, statement: String) {
    let each = |free: &Parameter| {
        let (name, kind) = (names.member(&free.name), names.kind(free.kind));
        let index = free.kind.type_id().map_or(0, |id| id.0);
        format!("foreach ({kind} {name} in now.ObjectList.OfType[{index}])")
    };
    let clauses = method.condition();
    let condition = (!clauses.is_empty()).then(|| format!("if ({})", names.all(clauses)));
    for (depth, line) in
        method.free.iter().map(each).chain(condition).chain([statement]).enumerate()
    {
        code.line("    ".repeat(depth) + &line);
    }
}
