//! A domain before any planning: its tasks, methods and actions, to tour and to select.

use std::rc::Rc;

use planscope_draw::measure;
use planscope_figure::{
    Abilities, Block, Facts, Kind, Lane, Pace, PanelOffer, Panels, Run, Setup, Stage, panel,
};
use planscope_formats::{Notation, Span};
use planscope_htn::{ActionId, Check, Expr, MethodId, Network, Preference, TaskRef};
use planscope_htn_report::Phrases;
use planscope_spec::Error;
use planscope_words::{Words, key, plain, say};

use crate::{
    items::{Item, Role, Status},
    lane,
    loaded::LoadedProblem,
    state,
};

const MAX_PIECES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Task(TaskRef),
    Method(MethodId),
}

struct Explorer {
    loaded: LoadedProblem,
    words: Rc<Words>,
    /// The tasks, methods and actions in reading order, each with its parent's index. A task that
    /// is used twice has its methods listed only the first time.
    pieces: Vec<(Piece, Option<usize>)>,
    cursor: usize,
}

/// A tour of a domain before any planning, with one task, method or action a step. It quotes the
/// file, so its names are always in code rather than in plain words.
pub const TOUR: Kind = Kind { name: "domain", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let loaded = LoadedProblem::load(setup)?;
    let subtasks = |network: &Network, parent| -> Vec<_> {
        network.subtasks.iter().rev().map(|subtask| (Piece::Task(subtask.task), parent)).collect()
    };
    let (domain, mut pieces) = (&loaded.problem.domain, Vec::new());
    let mut pending = subtasks(&loaded.problem.network, None);
    while let Some((piece, parent)) = pending.pop().filter(|_| pieces.len() < MAX_PIECES) {
        let here = Some(pieces.len());
        match piece {
            _ if pieces.iter().any(|&(earlier, _)| earlier == piece) => {}
            Piece::Task(TaskRef::Compound(task)) => pending.extend(
                domain[task].methods.iter().rev().map(|&method| (Piece::Method(method), here)),
            ),
            Piece::Method(method) => pending.extend(subtasks(&domain[method].network, here)),
            Piece::Task(TaskRef::Action(_)) => {}
        }
        pieces.push((piece, parent));
    }
    Ok(Box::new(Explorer { loaded, words: setup.words.in_code(), pieces, cursor: 0 }))
}

impl Explorer {
    fn state_panel(&self) -> Vec<Block> {
        let start = &self.loaded.problem.start;
        let clauses = self.piece().and_then(|piece| self.clauses(piece)).unwrap_or_default();
        let read: Vec<_> =
            clauses.iter().flat_map(|clause| clause.check(start, &[]).readings).collect();
        vec![state::state_table(
            &self.phrases(),
            &[(key!("column-value"), start)],
            &read.iter().map(|(fact, _)| fact).collect::<Vec<_>>(),
        )]
    }

    fn phrases(&self) -> Phrases<'_> {
        Phrases::new(&self.loaded.problem.domain, &self.words)
    }

    fn piece(&self) -> Option<Piece> {
        Some(self.pieces.get(self.cursor.checked_sub(1)?)?.0)
    }

    fn span(&self) -> Option<Span> {
        Some(match self.piece()? {
            Piece::Task(task) => self.loaded.spans.of_task(task),
            Piece::Method(method) => self.loaded.spans.methods[method.0 as usize],
        })
    }

    /// A piece's conditions or needs, if they can be tested without arguments.
    fn clauses(&self, piece: Piece) -> Option<&[Expr]> {
        let domain = &self.loaded.problem.domain;
        match piece {
            Piece::Method(id)
                if domain[id].free.is_empty() && domain[domain[id].task].parameters.is_empty() =>
            {
                Some(domain[id].condition())
            }
            Piece::Task(TaskRef::Action(id)) if domain[id].parameters.is_empty() => {
                Some(&domain[id].needs)
            }
            _ => None,
        }
    }

    fn unmet(&self, piece: Piece) -> Option<Check> {
        let start = &self.loaded.problem.start;
        Some(Expr::first_unmet(self.clauses(piece)?, start, &[]).ok()??.check(start, &[]))
    }

    fn item(&self, index: usize, &(piece, parent): &(Piece, Option<usize>)) -> Item {
        let phrases = self.phrases();
        let is_shared = self.pieces[..index].iter().any(|&(earlier, _)| earlier == piece);
        let (role, label, status, note) = match piece {
            Piece::Task(task) => {
                let note = (is_shared && Role::of(task) == Role::Task)
                    .then(|| say!(self.words, "note-shared"));
                // An action is drawn as waiting, because as done it would seem to be in a plan.
                let status =
                    if Role::of(task) == Role::Task { Status::Open } else { Status::Waiting };
                (
                    Role::of(task),
                    self.words.name(phrases.domain.name_of(task)),
                    status,
                    note.unwrap_or_default(),
                )
            }
            Piece::Method(method) => {
                let status = match self.clauses(piece) {
                    Some(_) if self.unmet(piece).is_some() => Status::Skipped,
                    Some(_) => Status::Done,
                    None => Status::Waiting,
                };
                (Role::Method, phrases.numbered(method, &[]), status, String::new())
            }
        };
        Item {
            key: (index + 1).to_string(),
            parent,
            role,
            label,
            status,
            note_width: measure::width(&note, measure::SMALL),
            note,
            current: self.piece() == Some(piece),
            ..Item::default()
        }
    }

    fn caption(&self) -> String {
        let (phrases, words) = (self.phrases(), &self.words);
        let domain = phrases.domain;
        match self.piece() {
            None => say!(
                words,
                "tour-start",
                facts = domain.variables.len(),
                tasks = domain.tasks.len(),
                methods = domain.methods.len(),
                actions = domain.actions.len()
            ),
            Some(piece @ Piece::Task(TaskRef::Compound(task))) => {
                let methods = words
                    .list(domain[task].methods.iter().map(|&method| phrases.method(method, &[])));
                let uses = self.pieces.iter().filter(|&&(other, _)| other == piece).count();
                say!(
                    words,
                    "tour-task",
                    task = words.name(&domain[task].name),
                    methods = methods,
                    uses = uses
                )
            }
            Some(Piece::Task(TaskRef::Action(action))) => self.describe_action(action),
            Some(piece @ Piece::Method(id)) => {
                let (method, notation) = (&domain[id], Notation::in_method(domain, id));
                let subtasks = method.network.subtasks.iter().map(|subtask| {
                    words.name(&notation.with_args(domain.name_of(subtask.task), &subtask.args))
                });
                let mut condition = match self.unmet(piece) {
                    _ if method.condition().is_empty() => say!(words, "tour-always"),
                    Some(unmet) => say!(words, "tour-unmet", needs = phrases.needs(Some(&unmet))),
                    None => say!(
                        words,
                        "tour-when",
                        clauses = words.name(&notation.clauses(method.condition())),
                        holds = self.clauses(piece).is_some()
                    ),
                };
                if let Some((preference, score)) = method.preference() {
                    let (least, score) =
                        (preference == Preference::Least, words.name(&notation.expr(score)));
                    condition = format!(
                        "{condition} {}",
                        say!(words, "tour-prefers", least = least, score = score)
                    );
                }
                let (count, task) =
                    (method.network.subtasks.len(), words.name(&domain[method.task].name));
                say!(
                    words,
                    "tour-method",
                    method = words.name(&method.name),
                    task = task,
                    count = count,
                    subtasks = words.list(subtasks),
                    condition = condition
                )
            }
        }
    }

    fn describe_action(&self, id: ActionId) -> String {
        let domain = &self.loaded.problem.domain;
        let (action, notation) = (&domain[id], Notation::in_task(domain, TaskRef::Action(id)));
        let or_nothing =
            |text: String| if text.is_empty() { say!(self.words, "tour-nothing") } else { text };
        let needs = or_nothing(self.words.name(&notation.clauses(&action.needs)));
        let sets =
            or_nothing(self.words.list(
                action.effects.iter().map(|effect| self.words.name(&notation.effect(effect))),
            ));
        say!(
            self.words,
            "tour-action",
            action = self.words.name(&action.name),
            needs = needs,
            sets = sets,
            cost = notation.expr(&action.cost)
        )
    }
}

impl Run for Explorer {
    fn last_step(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn seek(&mut self, cursor: u64) {
        self.cursor = cursor as usize;
    }

    fn lane(&self, stage: Stage) -> Lane {
        let items: Vec<Item> =
            self.pieces.iter().enumerate().map(|(index, piece)| self.item(index, piece)).collect();
        let mut lane = lane::of(&items, self.caption(), stage, &self.words);
        // Each step of the tour is about one piece, so selecting a piece goes to its step.
        for button in lane.drawing.marks.iter_mut().filter_map(|mark| mark.button.as_mut()) {
            button.command = button.command.replace("view.node", "step");
        }
        lane
    }

    fn facts(&self) -> Facts {
        let mut facts = state::state_facts(&self.phrases(), "state", &self.loaded.problem.start);
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl Panels for Explorer {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![
            panel!("state", |_| self.state_panel()),
            panel!("source", |_| vec![self.loaded.excerpt(self.span(), &self.words)]),
        ]
    }
}

impl Pace for Explorer {
    fn pause(&self) -> u32 {
        2400
    }
}
