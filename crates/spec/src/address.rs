//! How one file names another.
//!
//! A file that ships with Planscope has a path such as `scenarios/attack.json`. An author's file
//! has an address, which starts with `./`, `../`, `/` or a scheme, so the two cannot be confused.

/// The address of the page, or of the folder that a command is run in.
pub const HERE: &str = "./";

/// Whether a spec's `scenario` names an author's file, rather than a shipped scenario.
pub fn names_a_file(scenario: &str) -> bool {
    has_ending(scenario, ".json") || names_a_domain(scenario)
}

/// Whether a spec's `scenario` names a domain file, rather than a scenario's JSON.
pub fn names_a_domain(scenario: &str) -> bool {
    [".htn", ".hddl", ".pddl"].iter().any(|ending| has_ending(scenario, ending))
}

fn has_ending(address: &str, ending: &str) -> bool {
    without_query(address).to_ascii_lowercase().ends_with(ending)
}

fn without_query(address: &str) -> &str {
    address.split('?').next().unwrap_or(address)
}

/// Whether `path` is the address of an author's file, rather than the path of a shipped file.
pub fn is_address(path: &str) -> bool {
    path.starts_with('.') || is_absolute(path)
}

fn is_absolute(name: &str) -> bool {
    name.starts_with('/') || name.contains(':')
}

/// Resolves `name`, which is written in `file`, against that file's folder.
pub fn beside(file: &str, name: &str) -> String {
    let folder = &file[..without_query(file).rfind('/').map_or(0, |slash| slash + 1)];
    match name.strip_prefix(HERE).unwrap_or(name) {
        name if is_absolute(name) || (folder == HERE && name.starts_with("../")) => name.into(),
        name => format!("{folder}{name}"),
    }
}

/// Rewrites a spec that is written in `file`, so that a file which its `scenario` names is relative
/// to the page instead.
pub fn spec_beside(file: &str, query: &str) -> String {
    let pair = |pair: &str| match form_urlencoded::parse(pair.as_bytes()).next() {
        Some((key, name)) if key.trim() == "scenario" && names_a_file(&name) => {
            crate::spec::patch("scenario", &beside(file, name.trim()))
        }
        _ => pair.into(),
    };
    query.split('&').map(pair).collect::<Vec<_>>().join("&")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_relative_to_the_file_that_has_it() {
        for (file, name, wanted) in [
            (HERE, "scenarios/shop.json", "./scenarios/shop.json"),
            (HERE, "./shop.json", "./shop.json"),
            (HERE, "../shop.json", "../shop.json"),
            ("./ai/shop.json", "../shop.htn", "./ai/../shop.htn"),
            ("./ai/shop.json?branch=fix/shop", "shop.htn", "./ai/shop.htn"),
            ("./ai/shop.json", "/shop.htn", "/shop.htn"),
            ("https://example.org/ai/shop.json", "shop.htn", "https://example.org/ai/shop.htn"),
        ] {
            assert_eq!(beside(file, name), wanted);
            assert!(is_address(wanted));
        }
        assert!(!is_address(&beside("scenarios/attack.json", "attack.htn")));
    }

    #[test]
    fn a_file_is_known_by_its_ending_whatever_its_case_or_query() {
        assert!(names_a_file("ai/Shop.JSON?v=2") && !names_a_domain("ai/Shop.JSON?v=a.htn"));
        assert!(names_a_file("shop.htn?v=2") && names_a_domain("shop.htn?v=2"));
        assert!(!names_a_file("attack") && !names_a_file("../attack"));
    }

    #[test]
    fn only_a_spec_that_names_a_file_changes_with_its_place() {
        let moved = |query| spec_beside("./ai/quiz.json", query);
        assert_eq!(moved("scenario=shop.htn&step=end"), "scenario=.%2Fai%2Fshop.htn&step=end");
        assert_eq!(moved("scenario=attack&input=3:ammo = 0"), "scenario=attack&input=3:ammo = 0");
    }
}
