//! An estimate of how long a step takes, without what is under "Go deeper".

use pulldown_cmark::{Event, Parser};

use crate::lesson::{Lesson, Section};

const WORDS_A_MINUTE: usize = 200;
/// The time allowed for each figure, each prediction and each question.
const SECONDS_TO_TRY: usize = 30;

/// How long a lesson takes, in whole minutes. `lesson` must be the English one, as words are
/// counted by the spaces between them, which not every language has.
pub fn minutes(lesson: &Lesson, questions: usize) -> usize {
    let main_line = lesson.sections.iter().filter(|section| section.deeper.is_none());
    (main_line.map(seconds).sum::<usize>() + questions * SECONDS_TO_TRY).div_ceil(60)
}

fn seconds(section: &Section) -> usize {
    let lines = section.before.lines().chain(section.after.lines());
    let (directives, prose): (Vec<&str>, Vec<&str>) =
        lines.partition(|line| line.starts_with("::"));
    let is_question = |line: &&&str| line.starts_with("::think ") || line.starts_with("::ask ");
    let tries = directives.iter().filter(is_question).count() + section.figure.iter().count();
    let words = |event| match event {
        Event::Text(text) => text.split_whitespace().count(),
        _ => 0,
    };
    Parser::new(&prose.join("\n")).map(words).sum::<usize>() * 60 / WORDS_A_MINUTE
        + tries * SECONDS_TO_TRY
}

#[test]
fn words_figures_and_questions_count_but_claims_and_deeper_sections_do_not() {
    let prose = "A [word](<set:step=1> \"one two three\") ".repeat(200);
    let text = format!(
        "+++\ntitle = ''\nshort = ''\nsummary = ''\npart = 'htn'\n+++\n{prose}\n\
         ::figure scenario=dinner\n::think a | b | c\n::deeper More\n{prose}"
    );
    let lesson = Lesson::read("05", &text).unwrap();
    assert_eq!([0, 1, 2, 3].map(|questions| minutes(&lesson, questions)), [3, 4, 4, 5]);
}
