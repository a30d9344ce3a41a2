//! Takes numbered things in any order, and gives them out in their own.

use std::collections::BTreeMap;

pub struct InOrder<T> {
    waiting: BTreeMap<usize, T>,
    /// How many have been given out, which is the number of the next.
    pub given: usize,
}

impl<T> InOrder<T> {
    pub fn new() -> Self {
        Self { waiting: BTreeMap::new(), given: 0 }
    }

    pub fn put(&mut self, number: usize, thing: T) {
        self.waiting.insert(number, thing);
    }

    /// The next, if it has come and passes the test.
    pub fn take_if(&mut self, test: impl FnOnce(&T) -> bool) -> Option<T> {
        self.waiting.get(&self.given).filter(|thing| test(thing))?;
        self.given += 1;
        self.waiting.remove(&(self.given - 1))
    }

    pub fn into_rest(self) -> impl DoubleEndedIterator<Item = T> {
        self.waiting.into_values()
    }
}
