//! The state panel. It shows all the facts of a small world, but of a large one only those that
//! matter to the current step.

use planscope_figure::{Block, Cell, Facts};
use planscope_htn::{Domain, Event, Fact, ObjectId, State, VariableId};
use planscope_htn_report::{MAX_LISTED_FACTS, Moment, Phrases, is_large};
use planscope_spec::by_name;
use planscope_words::{Key, key, say};

/// If a table has more rows than this, the facts that were just used or have changed go to the top.
const VISIBLE_ROWS: usize = 6;
/// The most rows to show of a large world, unless the reader is searching its facts.
const RELEVANT_ROWS: usize = 24;

/// The states to show side by side, each with the message for its heading.
type Columns<'a> = [(Key, &'a State)];

fn add_new(facts: &mut Vec<Fact>, more: impl Iterator<Item = Fact>, limit: usize) {
    for fact in more {
        if facts.len() >= limit {
            return;
        }
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
}

/// Finds facts by parts of their names. Each word that is typed must be in the name of the fact's
/// variable or of one of its arguments. For each word, this holds which variables and which objects
/// have it in their names.
struct Query(Vec<(Vec<bool>, Vec<bool>)>);

impl Query {
    const MAX_WORDS: usize = 8;

    fn new(text: &str, domain: &Domain) -> Self {
        let text = text.to_lowercase();
        let words =
            text.split(|letter: char| letter.is_whitespace() || "(),（），".contains(letter));
        let found_in = |word: &str| {
            let has = |name: &String| name.to_lowercase().contains(word);
            (
                domain.variables.iter().map(|variable| has(&variable.name)).collect(),
                domain.objects.iter().map(has).collect(),
            )
        };
        Self(words.filter(|word| !word.is_empty()).take(Self::MAX_WORDS).map(found_in).collect())
    }

    fn finds(&self, fact: &Fact) -> bool {
        self.0.iter().all(|(variables, objects)| {
            variables[fact.variable.0 as usize]
                || fact.args.iter().any(|arg| objects[arg.0 as usize])
        })
    }
}

/// A domain can have millions of facts, so a claim can name only the first so many.
const MAX_FACTS_FOR_CLAIMS: usize = 200;

/// Each fact's value, named `prefix.fact`.
pub fn state_facts(phrases: &Phrases, prefix: &str, state: &State) -> Facts {
    let named = |fact| {
        (
            format!("{prefix}.{}", phrases.notation.fact(&fact)),
            phrases.notation.value(state.get(&fact)),
        )
    };
    by_name(phrases.domain.facts().take(MAX_FACTS_FOR_CLAIMS).map(named))
}

/// A table of the facts, with a column for each state. It highlights the facts in `used`, and the
/// values that differ from the first column's.
pub fn state_table(phrases: &Phrases, columns: &Columns, used: &[&Fact]) -> Block {
    let is_changed =
        |fact: &Fact| columns.iter().any(|(_, state)| state.get(fact) != columns[0].1.get(fact));
    let mut facts: Vec<Fact> = phrases.domain.facts().take(MAX_LISTED_FACTS).collect();
    if facts.len() > VISIBLE_ROWS {
        let all = std::mem::take(&mut facts);
        let changed = columns.iter().flat_map(|(_, state)| state.differences(columns[0].1));
        let is_used = |fact: &&Fact| used.contains(fact);
        let in_use = all
            .iter()
            .filter(|fact| is_used(fact) && is_changed(fact))
            .chain(all.iter().filter(is_used));
        let first =
            in_use.chain(used.iter().copied()).chain(all.iter().filter(|fact| is_changed(fact)));
        add_new(
            &mut facts,
            first.cloned().chain(changed).chain(all.iter().cloned()),
            MAX_LISTED_FACTS,
        );
    }
    fact_table(phrases, &facts, columns, used)
}

fn fact_table(phrases: &Phrases, facts: &[Fact], columns: &Columns, used: &[&Fact]) -> Block {
    let row = |fact: &Fact| {
        let name =
            Cell::new(phrases.notation.fact(fact), if used.contains(&fact) { "used" } else { "" });
        let value = |(_, state): &(Key, &State)| {
            let differs = state.get(fact) != columns[0].1.get(fact);
            Cell::new(phrases.notation.value(state.get(fact)), if differs { "changed" } else { "" })
        };
        [name].into_iter().chain(columns.iter().map(value)).collect()
    };
    let names = [key!("column-fact")].into_iter().chain(columns.iter().map(|(name, _)| *name));
    Block::Table {
        head: names.map(|name| say!(phrases.words, name)).collect(),
        rows: facts.iter().map(row).collect(),
    }
}

/// `typed` is what the reader is searching for.
pub(crate) fn state_panel(moment: &Moment, real: &State, typed: &str) -> Vec<Block> {
    let (phrases, simulated, used) = (&moment.phrases, moment.search.state(), facts_used(moment));
    let columns = [(key!("column-real"), real), (key!("column-simulated"), simulated)];
    if !is_large(phrases.domain) {
        return vec![state_table(phrases, &columns, &used)];
    }
    let (query, mut facts) = (Query::new(typed, phrases.domain), Vec::new());
    let stored = || simulated.facts().map(|(fact, _)| fact);
    let line = if query.0.is_empty() {
        let objects = objects_at_hand(moment);
        let is_at_hand = |fact: &Fact| fact.args.iter().any(|arg| objects.contains(arg));
        let is_changed = |fact: &Fact| real.get(fact) != simulated.get(fact);
        let near = || stored().filter(is_at_hand);
        let relevant = used.iter().copied().cloned().chain(near().filter(is_changed)).chain(near());
        add_new(&mut facts, relevant.chain(simulated.differences(real)), RELEVANT_ROWS);
        if facts.is_empty() {
            facts.extend(stored().take(RELEVANT_ROWS));
            say!(phrases.words, "facts-first")
        } else {
            say!(phrases.words, "facts-relevant")
        }
    } else {
        let gone = real
            .differences(simulated)
            .filter(|fact| simulated.get(fact) == phrases.domain[fact.variable].default);
        let mut found = gone.chain(stored()).filter(|fact| query.finds(fact));
        facts.extend(found.by_ref().take(MAX_LISTED_FACTS));
        say!(phrases.words, "facts-found", count = facts.len() + found.count(), shown = facts.len())
    };
    let count: usize =
        (0..phrases.domain.variables.len() as u32).map(|id| simulated.count(VariableId(id))).sum();
    let label = say!(phrases.words, "facts-search", count = count);
    let mut blocks = vec![Block::Search { key: "view.facts", value: typed.into(), label }];
    blocks.extend((!facts.is_empty()).then(|| fact_table(phrases, &facts, &columns, &used)));
    blocks.push(Block::Line(line));
    blocks
}

/// The facts that the event read or wrote.
pub fn facts_used<'a>(moment: &Moment<'a>) -> Vec<&'a Fact> {
    let (checks, foreseen, changes): (&[_], &[_], &[_]) = match moment.event {
        Some(Event::Skip { unmet, .. }) => (unmet.as_slice(), &[], &[]),
        Some(Event::Block { unmet, .. } | Event::MissGoal { unmet, .. }) => {
            (std::slice::from_ref(unmet), &[], &[])
        }
        Some(Event::Choose { met, foreseen, .. }) => (met, foreseen, &[]),
        Some(Event::Apply { met, changes, .. }) => (met, &[], changes),
        _ => (&[], &[], &[]),
    };
    let read =
        checks.iter().chain(foreseen).flat_map(|check| &check.readings).map(|(fact, _)| fact);
    read.chain(changes.iter().map(|change| &change.fact)).collect()
}

/// The arguments of the event's task, and what its method has bound.
fn objects_at_hand(moment: &Moment) -> Vec<ObjectId> {
    let mut values = moment
        .event
        .and_then(Event::node)
        .map(|node| moment.search.call(node).args)
        .unwrap_or_default();
    if let Some(Event::Skip { bound, .. } | Event::Choose { bound, .. }) = moment.event {
        values.extend(bound);
    }
    values.into_iter().filter_map(planscope_htn::Value::object).collect()
}
