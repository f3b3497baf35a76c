//! Checks a run's phrases against its domain. A figure silently ignores a phrase that does not fit,
//! so nothing else would notice the mistake.

use std::collections::BTreeMap;

use anyhow::Result;
use planscope_htn::Domain;
use planscope_words::Phrasebook;

use crate::{check::Failure, library::Library};

const LANGUAGES: [&str; 3] = ["en", "es", "zh"];
const SIGNS: [char; 4] = ['=', '!', '<', '>'];

/// Fails with a line for each phrase that would never be shown, or not shown whole.
pub(crate) fn check(address: &str, domain: &Domain, library: &Library) -> Result<(), Failure> {
    let languages: BTreeMap<String, Phrasebook> =
        library.with_files(|files| files.json(address))?;
    let (declared, mut flaws) = (arguments_by_name(domain), Vec::new());
    for (language, Phrasebook { names, conditions, values }) in &languages {
        if !LANGUAGES.contains(&language.as_str()) {
            flaws.push(format!(
                "“{language}” is not one of the languages: {}.",
                LANGUAGES.join(", ")
            ));
        }
        let clauses = conditions.iter().flat_map(|(key, (yes, no))| [(key, yes), (key, no)]);
        let all = names.iter().chain(values).chain(clauses);
        flaws.extend(all.filter_map(|(key, phrase)| flaw(key, phrase, &declared)));
    }
    flaws.dedup();
    if flaws.is_empty() { Ok(()) } else { Err(Failure::because(flaws.join("\n"))) }
}

fn flaw(key: &str, phrase: &str, declared: &BTreeMap<String, usize>) -> Option<String> {
    if key.contains(SIGNS) {
        let is_cramped = |word: &str| word.contains(SIGNS) && !word.trim_matches(SIGNS).is_empty();
        return key
            .split(' ')
            .any(is_cramped)
            .then(|| format!("“{key}” needs a space on each side of its sign."));
    }
    let name = key.split('(').next().unwrap_or(key);
    // A whole condition, such as `a or b`, has no one name to look up.
    if name.contains(' ') {
        return None;
    }
    let Some(&count) = declared.get(name) else {
        return Some(format!("The domain has nothing called “{name}”."));
    };
    let lacking = (count + 1..=9).find(|number| phrase.contains(&format!("{{{number}}}")))?;
    Some(format!("The phrase for “{key}” has {{{lacking}}}, but there is no such argument."))
}

/// Each name that can have a phrase, with the most arguments that anything of that name has.
fn arguments_by_name(domain: &Domain) -> BTreeMap<String, usize> {
    let methods = domain.methods.iter().flat_map(|method| {
        let in_full = format!("{}.{}", domain[method.task].name, method.name);
        [method.name.clone(), in_full].map(|name| (name, method.free.len()))
    });
    let all = (domain.objects.iter().map(|name| (name.clone(), 0)))
        .chain(domain.variables.iter().map(|own| (own.name.clone(), own.parameters.len())))
        .chain(domain.tasks.iter().map(|own| (own.name.clone(), own.parameters.len())))
        .chain(domain.actions.iter().map(|own| (own.name.clone(), own.parameters.len())))
        .chain(methods);
    let mut counts = BTreeMap::new();
    for (name, count) in all {
        let most = counts.entry(name).or_insert(count);
        *most = count.max(*most);
    }
    counts
}
