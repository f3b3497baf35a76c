//! A stack that is stored in pages, so that its copies can share all but the top page.
//!
//! To seek to an earlier step, a figure keeps many copies of a search. With plain vectors, each
//! copy of a search that is a million steps deep would take hundreds of megabytes.

use std::{
    ops::{Index, IndexMut},
    rc::Rc,
};

const PAGE: usize = 1024;

#[derive(Clone, Debug)]
pub(crate) struct Paged<T> {
    /// Full pages. One is copied if it has to change while it is shared.
    pages: Vec<Rc<Vec<T>>>,
    /// The last page, which is empty only if the stack is.
    top: Vec<T>,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), top: Vec::new() }
    }
}

impl<T: Clone> Paged<T> {
    pub fn len(&self) -> usize {
        self.pages.len() * PAGE + self.top.len()
    }

    pub fn last(&self) -> Option<&T> {
        self.top.last()
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.top.last_mut()
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.top.len() == PAGE {
            self.start_new_page();
        }
        self.top.push(item);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let item = self.top.pop();
        if self.top.is_empty() && !self.pages.is_empty() {
            self.reopen_last_page();
        }
        item
    }

    /// Pops, unless no more than `len` are left.
    #[inline]
    pub fn pop_above(&mut self, len: usize) -> Option<T> {
        if self.len() > len { self.pop() } else { None }
    }

    pub fn truncate(&mut self, len: usize) {
        if len <= self.pages.len() * PAGE && !self.pages.is_empty() {
            self.pages.truncate(len.div_ceil(PAGE));
            self.reopen_last_page();
        }
        self.top.truncate(len - self.pages.len() * PAGE);
    }

    pub fn range(
        &self,
        range: std::ops::Range<usize>,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        range.map(|index| &self[index])
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.range(0..self.len())
    }

    /// How many items satisfy `before`. It is a binary search, so all those items must come first.
    pub fn partition_point(&self, before: impl Fn(&T) -> bool) -> usize {
        let pages = self.pages.partition_point(|page| before(&page[PAGE - 1]));
        pages * PAGE + self.pages.get(pages).map_or(&self.top, |page| page).partition_point(before)
    }

    /// Its bytes, with those of each page divided among the stacks that share it.
    pub fn own_bytes(&self) -> usize {
        let items =
            self.pages.iter().map(|page| PAGE.div_ceil(Rc::strong_count(page))).sum::<usize>();
        (items + self.top.len()) * size_of::<T>()
    }

    #[cold]
    fn start_new_page(&mut self) {
        self.pages.push(Rc::new(std::mem::replace(&mut self.top, Vec::with_capacity(PAGE))));
    }

    #[cold]
    fn reopen_last_page(&mut self) {
        self.top = self.pages.pop().map(Rc::unwrap_or_clone).unwrap_or_default();
    }

    /// Kept out of line, so that writing to the top page is small enough to inline.
    #[inline(never)]
    fn page_mut(&mut self, page: usize) -> &mut Vec<T> {
        Rc::make_mut(&mut self.pages[page])
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        match self.pages.get(index / PAGE) {
            Some(page) => &page[index % PAGE],
            None => &self.top[index - self.pages.len() * PAGE],
        }
    }
}

impl<T: Clone> IndexMut<usize> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        match index.checked_sub(self.pages.len() * PAGE) {
            Some(index) => &mut self.top[index],
            None => &mut self.page_mut(index / PAGE)[index % PAGE],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fingerprint::Fingerprint;

    #[test]
    fn it_behaves_as_a_vector_and_leaves_its_copies_alone() {
        let (mut paged, mut plain, mut copies) = (Paged::default(), Vec::new(), Vec::new());
        for round in 0..300 {
            let dice = |purpose| Fingerprint::pseudo_random(round, purpose) as usize;
            let count = [0, 1, PAGE, dice(0) % (3 * PAGE)][dice(1) % 4];
            match dice(2) % 5 {
                0 => (0..count).for_each(|_| assert_eq!(paged.pop(), plain.pop())),
                1 => {
                    let len = plain.len().saturating_sub(count) / PAGE * PAGE + dice(3) % 2;
                    paged.truncate(len);
                    plain.truncate(len);
                }
                _ => {
                    (0..=count).for_each(|item| paged.push(item));
                    plain.extend(0..=count);
                    let index = dice(3) % plain.len();
                    (paged[index], plain[index]) = (dice(4), dice(4));
                }
            }
            assert_eq!(paged.last(), plain.last());
            copies.push((paged.clone(), plain.clone()));
        }
        paged.truncate(0);
        (0..3 * PAGE).for_each(|item| paged.push(item));
        for point in [0, 1, PAGE, 2 * PAGE + 1, 3 * PAGE] {
            assert_eq!(paged.partition_point(|&item| item < point), point);
        }
        assert!(copies.iter().all(|(paged, plain)| paged.iter().eq(plain)));
    }
}
