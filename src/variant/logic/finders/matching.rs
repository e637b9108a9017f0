//! Which digits can stand where, in cells that must all differ.

use crate::variant::logic::prelude::*;

const NOBODY: u8 = u8::MAX;

/// For each digit's bit, the cell that has it.
type Owners = [u8; 25];

/// Gives `cell` a digit, moving others on if need be. `tried` has the digits not to ask for.
fn seat(options: &[Digits], owners: &mut Owners, cell: u8, tried: &mut u32) -> bool {
    while let Some(bit) = ones(options[usize::from(cell)].bits() & !*tried).next() {
        *tried |= 1 << bit;
        if owners[bit] == NOBODY || seat(options, owners, owners[bit], tried) {
            owners[bit] = cell;
            return true;
        }
    }
    false
}

/// Adds to `found` each digit that a cell has in some way to give all cells different digits out of
/// their `options`. Says whether there is any way.
pub fn add_arrangements(options: &[Digits], found: &mut [Digits]) -> bool {
    let mut owners = [NOBODY; 25];
    if !(0..options.len() as u8).all(|cell| seat(options, &mut owners, cell, &mut 0)) {
        return false;
    }
    for cell in 0..options.len() {
        for bit in ones((options[cell] - found[cell]).bits()) {
            let mut moved = owners.map(|owner| if owner == cell as u8 { NOBODY } else { owner });
            let ousted = std::mem::replace(&mut moved[bit], cell as u8);
            if ousted == NOBODY || seat(options, &mut moved, ousted, &mut (1 << bit)) {
                found[cell] |= Digits::from_bits(1 << bit);
            }
        }
    }
    true
}

/// Adds the ways that begin with `start` to `ways`, until those are more than `most`.
pub fn list_arrangements(
    options: &[Digits],
    start: &mut Vec<u8>,
    ways: &mut Vec<Vec<u8>>,
    most: usize,
) {
    let taken: Digits = start.iter().copied().collect();
    let rest: Vec<_> = options[start.len()..].iter().map(|&digits| digits - taken).collect();
    let Some(next) = rest.first() else { return ways.push(start.clone()) };
    if add_arrangements(&rest, &mut rest.clone()) {
        for digit in next.iter() {
            if ways.len() <= most {
                start.push(digit);
                list_arrangements(options, start, ways, most);
                start.pop();
            }
        }
    }
}
