//! The walker and a shortest path, a step at a time.

use mazejudge_solver::maze::Maze;

use crate::draw::play::{Actor, Play, Playback};
use crate::message;

impl Play for Maze {
    const RULE: &'static str = "rule-maze";

    fn playback(&self, _own_route: Option<&str>) -> Playback {
        let mut actors =
            vec![Actor::stepping(message!("legend-trail"), self.door(), self.walk_route())];
        actors
            .extend(self.shortest_route().map(|steps| {
                Actor::stepping(message!("legend-shortest-path"), self.door(), steps)
            }));
        Playback { actors, steps: Vec::new(), remark: Vec::new(), fault: None }
    }
}
