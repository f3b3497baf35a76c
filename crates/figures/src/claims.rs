//! Claims about a figure's results, which keep prose and quiz keys true to the planner.

use crate::Facts;

/// Whether every part of a claim such as `plan = Aim, Shoot; cost < 3` holds. A part compares a
/// fact by `=`, `!=`, `<` or `>` with a value or another fact. Fails with a part that makes no sense.
pub fn holds<'a>(claim: &'a str, facts: &Facts) -> Result<bool, &'a str> {
    claim.split(';').try_fold(true, |all, part| Ok(compare(part, facts).ok_or(part)? && all))
}

fn compare(part: &str, facts: &Facts) -> Option<bool> {
    let (name, rest) = part.split_at(part.find(['!', '=', '<', '>'])?);
    let (sign, expected) = rest.split_at_checked(if rest.starts_with('!') { 2 } else { 1 })?;
    let actual = facts.get(name.trim())?.as_str();
    // In `outcome = plan`, the value only happens to be the name of a fact.
    let other = facts.get(expected.trim()).filter(|_| !name.trim().ends_with("outcome"));
    let expected = other.map_or(expected.trim(), String::as_str);
    let numbers = actual.parse::<f64>().ok().zip(expected.parse::<f64>().ok());
    let equal = numbers.map_or(actual == expected, |(a, b)| a.total_cmp(&b).is_eq());
    match sign {
        "=" => Some(equal),
        "!=" => Some(!equal),
        "<" => numbers.map(|(a, b)| a < b),
        ">" => numbers.map(|(a, b)| a > b),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn claims_can_fail_and_cannot_pass_by_a_typing_slip() {
        let facts = [
            ("plan", "Aim, Shoot"),
            ("cost", "2"),
            ("steps", "7"),
            ("outcome", "plan"),
            ("2.plan", "Stab"),
        ];
        let facts = facts.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        assert_eq!(holds("plan = Aim, Shoot; cost = 2.0; cost < steps", &facts), Ok(true));
        assert_eq!(holds("outcome = plan; 2.plan != plan", &facts), Ok(true));
        assert_eq!(holds("cost > 2; plan != Stab", &facts), Ok(false));
        assert_eq!(holds("cost > 2; costs != 3", &facts), Err(" costs != 3"));
        assert_eq!(holds("plan < 3", &facts), Err("plan < 3"));
    }
}
