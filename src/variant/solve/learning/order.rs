//! Which variable to decide next: the one that has been in the most recent conflicts.

/// Each conflict counts this much more than the one before.
const GROWTH: f64 = 1.0 / 0.95;

/// A binary heap of variables, the most active on top.
pub(super) struct Order {
    activity: Vec<f64>,
    bump: f64,
    heap: Vec<u32>,
    /// Each variable's place in the heap, or `ABSENT`.
    places: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl Order {
    pub(super) fn new(activity: Vec<f64>) -> Self {
        let count = activity.len();
        let mut order = Self { activity, bump: 1.0, heap: Vec::new(), places: vec![ABSENT; count] };
        (0..count).for_each(|variable| order.insert(variable));
        order
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(0);
            self.lift(variable, self.heap.len() - 1);
        }
    }

    #[inline]
    pub(super) fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.bump;
        if self.places[variable] != ABSENT {
            self.lift(variable, self.places[variable] as usize);
        }
    }

    pub(super) fn age(&mut self) {
        self.bump *= GROWTH;
        if self.bump > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        let (top, last) = (*self.heap.first()? as usize, self.heap.pop()? as usize);
        self.places[top] = ABSENT;
        if !self.heap.is_empty() {
            // The gap sinks to the bottom, and the last variable rises from there.
            let mut gap = 0;
            while 2 * gap + 1 < self.heap.len() {
                let (left, right) = (2 * gap + 1, (2 * gap + 2).min(self.heap.len() - 1));
                let activity = |place: usize| self.activity[self.heap[place] as usize];
                let child = if activity(right) > activity(left) { right } else { left };
                self.put(self.heap[child] as usize, gap);
                gap = child;
            }
            self.lift(last, gap);
        }
        Some(top)
    }

    /// Puts `variable` at `place`, or as far above it as it belongs.
    #[inline]
    fn lift(&mut self, variable: usize, mut place: usize) {
        while place > 0 {
            let parent = self.heap[(place - 1) / 2] as usize;
            if self.activity[parent] >= self.activity[variable] {
                break;
            }
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    #[inline]
    fn put(&mut self, variable: usize, place: usize) {
        (self.heap[place], self.places[variable]) = (variable as u32, place as u32);
    }
}
