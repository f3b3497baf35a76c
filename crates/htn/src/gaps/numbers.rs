//! Chooses numbers to try, so that every range between thresholds has one. It prefers round
//! numbers, which are easier to read.

use std::collections::BTreeSet;

use crate::Number;

/// A value to try for a number that is divided, as any whole percentage of 100 is a whole number.
const HUNDRED: i32 = 100;

/// What the domain has shown about the values that a number can have.
#[derive(Clone, Copy, Debug)]
pub(super) struct NumberKind {
    pub is_fractional: bool,
    /// It can be negative.
    pub is_signed: bool,
    /// Another number is compared with a fraction of it, so its remainders matter.
    pub is_divided: bool,
}

/// Each threshold that the number can equal, and a value on either side of each.
pub(super) fn numbers_to_try(thresholds: &BTreeSet<Number>, kind: NumberKind) -> BTreeSet<Number> {
    let mut numbers = BTreeSet::new();
    if thresholds.is_empty() {
        return numbers;
    }
    numbers.insert(Number::ZERO);
    if kind.is_fractional {
        let is_above_floor = |threshold: &Number| kind.is_signed || *threshold > Number::ZERO;
        let floor = (!kind.is_signed).then_some(Number::ZERO);
        let edges: Vec<Number> =
            floor.into_iter().chain(thresholds.iter().copied().filter(is_above_floor)).collect();
        numbers.extend(edges.iter().copied());
        numbers.extend(edges.windows(2).map(|pair| round_number_between(pair[0], pair[1])));
        numbers.extend(edges.first().and_then(|&lowest| whole_below(lowest, 1)));
        numbers.extend(edges.last().and_then(|&highest| whole_above(highest, 1)));
    } else {
        let reach = if kind.is_divided { 3 } else { 1 };
        for &threshold in thresholds {
            numbers.extend(threshold.is_whole().then_some(threshold));
            for distance in 1..=reach {
                numbers.extend(whole_below(threshold, distance));
                numbers.extend(whole_above(threshold, distance));
            }
        }
        numbers.extend(kind.is_divided.then(|| Number::from(HUNDRED)));
    }
    numbers.retain(|&number| kind.is_signed || number >= Number::ZERO);
    numbers
}

/// The first whole number above `number`, or the second, and so on.
fn whole_above(number: Number, distance: i32) -> Option<Number> {
    let fraction = number.millionths().rem_euclid(Number::ONE.millionths());
    number.checked_sub(Number::from_millionths(fraction))?.checked_add(distance.into())
}

/// The first whole number below `number`, or the second, and so on.
fn whole_below(number: Number, distance: i32) -> Option<Number> {
    whole_above(number, i32::from(!number.is_whole()) - distance)
}

/// The number with the fewest digits in the middle fifth of a range: 0.45 between 0.3 and 0.6.
fn round_number_between(low: Number, high: Number) -> Number {
    let (low, high) = (i128::from(low.millionths()), i128::from(high.millionths()));
    let (middle, leeway) = (low + (high - low) / 2, (high - low) / 10);
    let rounded_to = |unit: i128| (middle + unit / 2).div_euclid(unit) * unit;
    let mut roundest_first = (0..=18).rev().map(|digits| rounded_to(10_i128.pow(digits)));
    let chosen = roundest_first.find(|rounded| (rounded - middle).abs() <= leeway);
    Number::from_millionths(chosen.unwrap_or(middle) as i64)
}
