//! The walker and a shortest path, a step at a time.

use mazejudge_base::message;
use mazejudge_solver::maze::Maze;

use super::{Actor, OwnRoute, Play, Playback};

impl Play for Maze {
    const RULE: &'static str = "rule-maze";

    fn playback(&self, _own_route: Option<&OwnRoute>) -> Playback {
        let actor = |name, steps| Actor::stepping(name, self.door(), steps);
        let mut actors = vec![actor(message!("legend-trail"), self.walk_route())];
        actors.extend(
            self.shortest_route().map(|steps| actor(message!("legend-shortest-path"), steps)),
        );
        Playback { actors, ..Playback::default() }
    }
}
