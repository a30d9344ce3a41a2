//! The walker and a shortest path, a step at a time.

use mazejudge_solver::maze::Maze;

use crate::draw::play::{Actor, Play, Playback};

impl Play for Maze {
    const RULE: &'static str =
        "The outer wall stays whole, with the door in its south row and the trophy inside.";

    fn playback(&self, _own_route: Option<&str>) -> Playback {
        let mut actors = vec![Actor::stepping("the walker", self.door(), self.walk_route())];
        actors.extend(
            self.shortest_route()
                .map(|steps| Actor::stepping("a shortest path", self.door(), steps)),
        );
        Playback { actors, steps: Vec::new(), remark: None }
    }
}
