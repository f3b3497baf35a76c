//! The code that is shown with a question: a whole problem that the planner could read as it is.

use planscope_formats::Notation;
use planscope_htn::Problem;
use planscope_words::Words;

/// How many facts go on each line of the state. Two still fit on a phone.
const FACTS_PER_LINE: usize = 2;

/// `source` with the problem's starting state in place of its own, with its names in the reader's
/// language, and without its comments, which are in English and may give the answer away.
///
/// It expects what the practice scenarios have: types, then the state, and then the first task.
pub(super) fn of(source: &str, problem: &Problem, words: &Words) -> String {
    let lines = || source.lines().filter_map(without_comment);
    let types = lines().take_while(|line| !line.starts_with("state"));
    let rest = lines().skip_while(|line| !line.starts_with("task"));
    let state = state_block(problem);
    let code: Vec<&str> = types.chain([state.as_str(), ""]).chain(rest).collect();
    translated(code.join("\n").trim(), words)
}

/// Code with its names in the reader's language. Figures translate `true` and `false` as well, but
/// here they are keywords, and stay as they are.
pub(super) fn translated(code: &str, words: &Words) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let translate = |piece: &str| match piece.trim_end_matches(is_gap) {
        "true" | "false" => piece.into(),
        _ => words.name(piece),
    };
    code.split_inclusive(is_gap).map(translate).collect()
}

/// `None` for a line that is nothing but a comment.
fn without_comment(line: &str) -> Option<&str> {
    match line.split_once('#') {
        Some((code, _)) => Some(code.trim_end()).filter(|code| !code.is_empty()),
        None => Some(line),
    }
}

fn state_block(problem: &Problem) -> String {
    let notation = Notation::new(&problem.domain);
    let facts: Vec<String> = problem
        .domain
        .facts()
        .map(|fact| {
            format!("{} = {}", notation.fact(&fact), notation.value(problem.start.get(&fact)))
        })
        .collect();
    let lines: Vec<String> = facts.chunks(FACTS_PER_LINE).map(|line| line.join(", ")).collect();
    format!("state {{\n  {}\n}}", lines.join("\n  "))
}
