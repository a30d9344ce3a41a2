//! A good contest solution: the text itself as the grid, a plain queue, and nothing allocated
//! twice.

use mazejudge_solver::maze::Verdict;

/// One maze as bytes, line ends and all, with a row of wall below the door.
#[derive(Debug, Default, Clone)]
pub struct ByteGrid {
    cells: Vec<u8>,
    stride: usize,
    /// The door's index.
    pub door: usize,
    /// The trophy's index.
    pub trophy: usize,
}

/// The memory that a search reuses.
#[derive(Debug, Default)]
pub struct Search {
    unseen: Vec<u8>,
    queue: Vec<u32>,
}

impl ByteGrid {
    /// Takes the next maze off the front of `text`, which it trusts.
    pub fn read(&mut self, text: &mut &str) -> Option<()> {
        let (header, rest) = text.split_once('\n')?;
        let (width, height) = header.split_once(' ')?;
        self.stride = width.parse::<usize>().ok()? + 1;
        let (rows, rest) = rest.split_at(self.stride * height.parse::<usize>().ok()?);
        self.door = rows.rfind('.')?;
        self.trophy = rows.find('T')?;
        *text = rest;
        self.cells.clear();
        self.cells.extend_from_slice(rows.as_bytes());
        self.cells.resize(rows.len() + self.stride, b'#');
        Some(())
    }

    /// A line end sorts below `#`, so it blocks too.
    pub fn is_open(&self, cell: usize) -> bool {
        self.cells[cell] > b'#'
    }

    /// What to add, wrapping, to go north, east, south and west.
    pub fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, usize::MAX]
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk(&self) -> (u64, bool) {
        let steps = self.steps();
        let mut at = self.door;
        let mut heading = 0;
        let mut walked = 0;
        while self.is_open(self.door - self.stride)
            && (walked == 0 || at != self.door && at != self.trophy)
        {
            heading = (heading + 1) % 4;
            while !self.is_open(at.wrapping_add(steps[heading])) {
                heading = (heading + 3) % 4;
            }
            at = at.wrapping_add(steps[heading]);
            walked += 1;
        }
        (walked, at == self.trophy)
    }

    /// The steps of a shortest path.
    pub fn shortest(&self, search: &mut Search) -> Option<u64> {
        search.unseen.clone_from(&self.cells);
        search.queue.resize(self.cells.len(), 0);
        let unseen = &mut search.unseen[..];
        let queue = &mut search.queue[..];
        let steps = self.steps();
        unseen[self.door] = b'#';
        queue[0] = self.door as u32;
        let mut head = 0;
        let mut tail = 1;
        let mut distance = 0;
        while head < tail && unseen[self.trophy] != b'#' {
            let level_end = tail;
            while head < level_end {
                for next in steps.map(|step| (queue[head] as usize).wrapping_add(step)) {
                    if unseen[next] > b'#' {
                        unseen[next] = b'#';
                        queue[tail] = next as u32;
                        tail += 1;
                    }
                }
                head += 1;
            }
            distance += 1;
        }
        (unseen[self.trophy] == b'#').then_some(distance)
    }

    /// The judge's answer.
    pub fn verdict(&self, search: &mut Search) -> Verdict {
        match (self.walk(), self.shortest(search)) {
            (_, None) => Verdict::Impossible,
            ((_, false), _) => Verdict::Inf,
            ((walked, _), Some(shortest)) if walked == shortest => Verdict::Equal,
            ((walked, _), Some(shortest)) => Verdict::Longer(walked - shortest),
        }
    }
}
