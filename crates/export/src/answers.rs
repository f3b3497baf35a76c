//! The variables of an `ask` block: the C# interface through which the game answers for them, and
//! the methods of `State` that call it.

use planscope_htn::{Kind, Value, Variable, VariableId};

use crate::{code::Code, names::Names};

fn parameter(names: Names, variable: &Variable, position: usize) -> String {
    let kind = names.domain[variable.parameters[position]].name.to_lowercase();
    names.member(&format!("{kind}_{}", position + 1))
}

fn parameters(names: Names, variable: &Variable) -> String {
    let declare = |(position, &id)| {
        format!("{} {}", names.kind(Kind::Object(id)), parameter(names, variable, position))
    };
    variable.parameters.iter().enumerate().map(declare).collect::<Vec<_>>().join(", ")
}

pub fn interface(code: &mut Code, names: Names) {
    code.gap();
    code.line("/// <summary>What your game answers on request. A search asks for each fact at most once.</summary>");
    code.block("public interface IGameAnswers", "", |code| {
        for variable in names.problem.start.asked().iter().map(|&id| &names.domain[id]) {
            // The game answers with a `double`, as C# converts a `float` to that without a cast.
            // The planner then turns it into a `decimal`.
            let kind = if variable.kind == Kind::Number {
                "double".into()
            } else {
                names.kind(variable.kind)
            };
            code.line(format!(
                "{kind} {}({});",
                names.games_method(&variable.name),
                parameters(names, variable)
            ));
        }
    });
}

/// Writes the members of the class `State` that ask the game for its answers.
pub fn members(code: &mut Code, names: Names) {
    code.gap();
    code.line("/// <summary>An agent sets this to its operators. While it is null, the domain's own values stand in.</summary>");
    code.line("public IGameAnswers GameAnswers;");
    for &id in names.problem.start.asked() {
        asker(code, names, id);
    }
}

fn asker(code: &mut Code, names: Names, id: VariableId) {
    let variable = &names.domain[id];
    let args: Vec<String> = (0..variable.parameters.len())
        .map(|position| parameter(names, variable, position))
        .collect();
    let call = format!("GameAnswers.{}({})", names.games_method(&variable.name), args.join(", "));
    let (kind, name, own_name) =
        (names.kind(variable.kind), names.member(&variable.name), &variable.name);
    let answer = match variable.kind {
        Kind::Bool => call,
        Kind::Number => format!("Planner.Answered({call}, \"{own_name}\")"),
        Kind::Object(id) => {
            format!("({kind})ObjectList.Answered((int){call}, {}, \"{own_name}\")", id.0)
        }
    };
    code.gap();
    code.block(format!("internal {kind} {name}({})", parameters(names, variable)), "", |code| {
        code.block("if (GameAnswers == null)", "", |code| {
            for (fact, value) in names.problem.start.facts().filter(|(fact, _)| fact.variable == id)
            {
                let is_own =
                    |(arg, &object)| format!("{arg} == {}", names.value(Value::Object(object)));
                let tests: Vec<String> = args.iter().zip(&fact.args).map(is_own).collect();
                let test = if tests.is_empty() {
                    "GameAnswers == null".into()
                } else {
                    tests.join(" && ")
                };
                code.line(format!("if ({test}) return {};", names.value(value)));
            }
            code.line(format!("return {};", names.value(variable.default)));
        });
        code.line(format!("if (AnswerLog == null) return {answer};"));
        let question = [vec![format!("\"{}\"", variable.name)], args].concat().join(", ");
        code.line(format!("var other = new Job.Question({question});"));
        code.line(format!("if (!AnswerLog.ContainsKey(other)) AnswerLog[other] = {answer};"));
        code.line(format!("return ({kind})AnswerLog[other];"));
    });
}
