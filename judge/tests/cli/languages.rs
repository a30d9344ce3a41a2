//! Reports in other languages.

use mazejudge_gen::Generate;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use crate::support::{Scratch, finish, sample};

#[test]
fn the_flag_beats_the_variable_and_a_pipe_gets_english() {
    let scratch = Scratch::new();
    scratch.write("in", sample("maze.in")).write("out", "IGUAL 4 INF IMPOSIBLE");
    let check = |flag: &str, variable: &str, value: &str| {
        finish(scratch.command(&format!("check maze in out{flag}")).env(variable, value))
    };
    check("", "LC_ALL", "es_ES.UTF-8").says(1, "Wrong answer in case 2.");
    check("", "MAZEJUDGE_LANG", "es").says(1, "Respuesta incorrecta en el caso 2.");
    check(" --lang zh", "MAZEJUDGE_LANG", "es").says(1, "第 2 组数据答案错误");
    check(" --lang xx", "LC_ALL", "C").says(2, "xx");
}

fn composed_ids<P: Generate>() -> Vec<String> {
    let families = P::FAMILIES.iter().map(|family| format!("page-family-{family}"));
    families.chain(P::VERDICTS.iter().map(|verdict| format!("page-verdict-{verdict}"))).collect()
}

#[test]
fn the_page_has_a_name_for_each_family_and_verdict() {
    let sentences = include_str!("../../../web/locales/en.ftl");
    for id in
        [composed_ids::<Maze>(), composed_ids::<Warehouse>(), composed_ids::<Mission>()].concat()
    {
        assert!(sentences.contains(&format!("\n{id} =")), "{id}");
    }
}
