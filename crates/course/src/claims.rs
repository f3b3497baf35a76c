//! Claims about a figure's results, which keep prose and quiz keys true to the planner.

use planscope_figure::Facts;

/// One part of a claim, with the value that the run gave its fact.
pub(crate) struct Comparison<'a> {
    pub fact: &'a str,
    pub sign: Sign,
    pub expected: String,
    pub actual: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Sign {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// `<=` comes before `<`, so that the longer sign is the one that is found. `==` is accepted as
/// well as `=`, because authors are used to writing it in domains.
const SIGNS: [(&str, Sign); 7] = [
    ("==", Sign::Equal),
    ("!=", Sign::NotEqual),
    ("<=", Sign::AtMost),
    (">=", Sign::AtLeast),
    ("=", Sign::Equal),
    ("<", Sign::Less),
    (">", Sign::Greater),
];

/// Whether every part of a claim such as `plan = Aim, Shoot; cost < 3` holds. A part compares a
/// fact by `=`, `!=`, `<`, `<=`, `>` or `>=` with a value or another fact. Fails with a part that
/// makes no sense.
pub fn holds<'a>(claim: &'a str, facts: &Facts) -> Result<bool, &'a str> {
    Ok(unmet_parts(claim, facts)?.is_empty())
}

/// Each fact that a claim is about, with the value that it really has.
pub fn readings<'a>(claim: &'a str, facts: &Facts) -> Vec<(&'a str, String)> {
    let parts = claim.split(';').filter_map(|part| Comparison::read(part, facts));
    parts.map(|part| (part.fact, part.actual)).collect()
}

/// The parts of a claim that do not hold. Fails as [`holds`] does.
pub(crate) fn unmet_parts<'a>(
    claim: &'a str,
    facts: &Facts,
) -> Result<Vec<Comparison<'a>>, &'a str> {
    let mut unmet = Vec::new();
    for part in claim.trim_end().trim_end_matches(';').split(';') {
        let comparison = Comparison::read(part, facts).ok_or(part)?;
        if !comparison.holds_for(&comparison.actual).ok_or(part)? {
            unmet.push(comparison);
        }
    }
    Ok(unmet)
}

impl<'a> Comparison<'a> {
    fn read(part: &'a str, facts: &Facts) -> Option<Self> {
        let (fact, rest) = part.split_at(part.find(['!', '=', '<', '>'])?);
        let (sign, expected) =
            SIGNS.iter().find_map(|(text, sign)| Some((*sign, rest.strip_prefix(text)?)))?;
        let (fact, expected) = (fact.trim(), expected.trim());
        // The value may name another fact to compare with. Outcomes are the exception: in
        // `outcome = plan`, the value only happens to be the name of a fact.
        let other_fact = facts.get(expected).filter(|_| !fact.ends_with("outcome"));
        Some(Self {
            fact,
            sign,
            expected: other_fact.map_or(expected, String::as_str).into(),
            actual: facts.get(fact)?.clone(),
        })
    }

    /// Whether the comparison holds when its fact has this value. `None` if the sign is one such as
    /// `<`, and either side is not a number.
    pub fn holds_for(&self, value: &str) -> Option<bool> {
        let numbers = value.parse::<f64>().ok().zip(self.expected.parse::<f64>().ok());
        // Spaces are ignored, so that `Aim,Shoot` equals `Aim, Shoot`.
        let unspaced = |text: &str| text.replace(' ', "");
        let is_same_text = || unspaced(value) == unspaced(&self.expected);
        let equal = numbers.map_or_else(is_same_text, |(a, b)| a.total_cmp(&b).is_eq());
        match self.sign {
            Sign::Equal => Some(equal),
            Sign::NotEqual => Some(!equal),
            Sign::Less => numbers.map(|(a, b)| a < b),
            Sign::AtMost => numbers.map(|(a, b)| a <= b),
            Sign::Greater => numbers.map(|(a, b)| a > b),
            Sign::AtLeast => numbers.map(|(a, b)| a >= b),
        }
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
        assert_eq!(holds("cost <= 2; cost >= 2", &facts), Ok(true));
        assert_eq!(holds("plan==Aim,Shoot; ", &facts), Ok(true));
        assert_eq!(holds("plan != Aim ,  Shoot", &facts), Ok(false));
        assert_eq!(holds("", &facts), Err(""));
        assert_eq!(holds("cost <= 1", &facts), Ok(false));
        assert_eq!(holds("cost >= 3", &facts), Ok(false));
        assert_eq!(holds("plan < 3", &facts), Err("plan < 3"));
    }
}
