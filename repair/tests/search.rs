//! The parts of a search are found in each language, and rewritten.

use mazejudge_problem::Hints;
use mazejudge_repair::Lang;
use mazejudge_repair::edits::{Facts, Quote, Rewrite, apply, edits, rewrites, tidied};

const HINTS: Hints = Hints {
    words: &["IMPOSIBLE", "INF", "0"],
    headings: Some(4),
    capitals_cost_more: true,
    stands_on_corners: true,
    inputs: None,
};

const CPP: &str = "struct State { int x, y, way, time; };
bool seen[50][50];
queue<State> q;
int main() {
    q.push(start);
    while (!q.empty()) {
        State u = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = u.x + dx[k], y = u.y + dy[k];
            if (wall[x][y] || seen[x][y]) break;
            if (x == gx && y == gy) return u.time + 1;
            seen[x][y] = true;
            q.push({x, y, k, u.time + turns(u.way, k) + 1});
        }
    }
}";

const JAVA: &str = "class A { void main(int n) {
    boolean[][] seen = new boolean[n][n];
    Deque<int[]> q = new ArrayDeque<>();
    q.add(new int[] {1, 1, 0, 0});
    while (!q.isEmpty()) {
        int[] u = q.poll();
        if (seen[u[0]][u[1]]) continue;
        seen[u[0]][u[1]] = true;
        q.add(new int[] {u[0], u[1], (u[2] + 1) % 4, u[3] + 1});
    }
} }";

const PYTHON: &str = "def search(r, c):
    q = deque([(r, c, 0, 0)])
    seen = set()
    while q:
        r, c, way, time = q.popleft()
        print(r, c)
        if (r, c) in seen:
            continue
        seen.add((r, c))
        q.append((r, c, (way + 1) % 4, time + 1))
search(1, 1)
";

fn lines(quote: Option<Quote>) -> Vec<usize> {
    quote.map(|quote| quote.lines).unwrap_or_default()
}

/// Whether one rewrite of this kind has all these pieces.
fn is_rewritten(source: &str, lang: Lang, kind: Rewrite, pieces: &[&str]) -> bool {
    rewrites(source.as_bytes(), lang, &[kind], HINTS).into_iter().any(|edit| {
        let text = String::from_utf8(apply(source.as_bytes(), &[edit])).unwrap();
        pieces.iter().all(|piece| text.contains(piece))
    })
}

#[test]
fn a_table_that_lacks_a_part_of_the_state_is_found_in_each_language() {
    for (source, lang, wanted) in [
        (CPP, Lang::Cpp, [2, 11, 13]),
        (JAVA, Lang::Java, [2, 7, 8]),
        (PYTHON, Lang::Python, [3, 7, 9]),
    ] {
        let table = Facts::of(source.as_bytes(), lang).table.unwrap();
        assert_eq!(table.quote, Quote { name: "seen".into(), lines: wanted.into() });
        assert!(table.indexes == 2 && table.lacks_a_component);
    }
}

#[test]
fn each_fact_has_its_lines() {
    let facts = Facts::of(CPP.as_bytes(), Lang::Cpp);
    assert_eq!(lines(facts.plain_queue), [3, 13]);
    assert_eq!(lines(facts.break_at_seen), [11]);
    assert_eq!(lines(facts.early_goal_test), [12]);
    assert_eq!(lines(facts.uneven_puts), [14]);
    assert_eq!(lines(facts.never_reset), [3]);
    assert_eq!(lines(facts.untested_late_marks), [0_usize; 0]);
    let facts = Facts::of(PYTHON.as_bytes(), Lang::Python);
    assert_eq!(lines(facts.prints_in_search), [6]);
    assert_eq!(lines(facts.never_reset), [0_usize; 0]);
}

#[test]
fn of_two_searches_side_by_side_neither_is_quoted() {
    let twice = [PYTHON, &PYTHON.replace("search", "other")].concat();
    assert!(Facts::of(twice.as_bytes(), Lang::Python).table.is_none());
}

#[test]
fn the_key_gets_the_heading_at_each_use() {
    let has_key = |source, lang, pieces| is_rewritten(source, lang, Rewrite::LargerKey, pieces);
    assert!(has_key(CPP, Lang::Cpp, &["seen[50][50][5];", "|| seen[x][y][k])", "seen[x][y][k] ="]));
    assert!(has_key(JAVA, Lang::Java, &["[][][] seen = new boolean[n][n][4]", "[u[1]][u[2]] ="]));
    assert!(has_key(PYTHON, Lang::Python, &["(r, c, way) in seen", "add((r, c, way))"]));
}

#[test]
fn the_cheapest_state_is_taken_first_and_only_then_tested() {
    let has_order =
        |source, lang, pieces| is_rewritten(source, lang, Rewrite::CheapestFirst, pieces);
    let late = [
        "priority_queue<State>",
        "a.time > b.time",
        "if (seen[u.x][u.y][u.way]) continue;",
        "if (u.x == gx && u.y == gy)",
    ];
    assert!(has_order(CPP, Lang::Cpp, &late));
    assert!(has_order(
        JAVA,
        Lang::Java,
        &["PriorityQueue<>((one, other) -> Long.compare(one[3], other[3]))"]
    ));
    assert!(has_order(PYTHON, Lang::Python, &["heapq.heappop(q)[-1]", "return (state[3], state)"]));
}

#[test]
fn a_test_that_is_left_with_nothing_to_do_goes_too() {
    let tidied_deletion = |source: &str| {
        let source = source.as_bytes();
        let mut all = edits(source, Lang::C, HINTS).into_iter();
        let deletion = all.find(|edit| edit.changes[0].text == b";").unwrap();
        String::from_utf8(apply(source, &tidied(source, Lang::C, &[deletion]))).unwrap()
    };
    assert_eq!(tidied_deletion("int main() { if (a) return; }"), "int main() {  }");
    assert_eq!(tidied_deletion("int main() { if (a++) return; }"), "int main() { if (a++) ; }");
}

#[test]
fn an_array_whose_entries_are_used_in_place_is_a_queue() {
    let source = "struct Entry { int x, y, way, time; } a[9999];
int best[50][50], head, tail;
int main() {
    while (head < tail) {
        for (int k = 0; k < 4; k++) {
            int x = a[head].x + dx[k], y = a[head].y + dy[k], time = a[head].time + cost(k);
            if (time < best[x][y]) {
                best[x][y] = time;
                a[tail].x = x; a[tail].y = y; a[tail].way = k; a[tail].time = time;
                tail++;
            }
        }
        head++;
    }
}";
    let pieces = ["best[50][50][5]", "time < best[x][y][k]", "best[x][y][k] ="];
    assert!(is_rewritten(source, Lang::Cpp, Rewrite::LargerKey, &pieces));
}

#[test]
fn a_goal_test_of_the_state_in_hand_is_not_early() {
    let source = CPP.replace("x == gx && y == gy", "u.x == x && u.y == gy");
    assert_eq!(lines(Facts::of(source.as_bytes(), Lang::Cpp).early_goal_test), [0_usize; 0]);
}

#[test]
fn the_cost_at_the_goal_becomes_the_least_of_the_entries_that_were_reached() {
    let source = CPP
        .replace("bool seen", "int seen")
        .replace("|| seen[x][y]", "|| seen[x][y] != -1")
        .replace("q.push(start);", "seen[i][j] = -1; q.push(start);")
        .replace("\n    }\n}", "\n    }\n    return seen[gx][gy];\n}");
    let pieces = [
        "int least_of(int* costs, int count)",
        "costs[i] != -1 && costs[i] < least",
        "for (int entry = 0; entry < 5; entry++) seen[i][j][entry] = -1;",
        "return least_of(seen[gx][gy], 5);",
    ];
    assert!(is_rewritten(&source, Lang::Cpp, Rewrite::LargerKey, &pieces));
}

#[test]
fn a_state_of_pairs_or_of_structs_is_opened_up() {
    let of_pairs = "typedef pair<int, int> Cell;
queue<pair<Cell, int>> q;
int main() {
    while (!q.empty()) {
        auto u = q.front();
        Cell at = u.first;
        Cell next = step(at, k);
        if (!seen[next.first][next.second]) {
            seen[next.first][next.second] = true;
            q.push({next, k});
        }
    }
}";
    let of_pairs = format!("bool seen[9][9];\n{of_pairs}");
    assert!(is_rewritten(&of_pairs, Lang::Cpp, Rewrite::LargerKey, &["[next.second][k] = true"]));

    let of_structs = "struct Point { int x, y; };
struct State { Point box, man; string route; };
bool seen[20][20];
queue<State> q;
int main() {
    while (!q.empty()) {
        State u = q.front();
        q.pop();
        State v = u;
        v.man = u.box;
        if (seen[v.box.x][v.box.y]) continue;
        seen[v.box.x][v.box.y] = true;
        q.push(v);
    }
}";
    let late = ["seen[20][20][20][20];", "if (seen[u.box.x][u.box.y][u.man.x][u.man.y]) continue;"];
    assert!(is_rewritten(of_structs, Lang::Cpp, Rewrite::CheapestFirst, &late));
}

#[test]
fn a_table_of_costs_grows_with_the_table_of_flags() {
    let source = CPP
        .replace("bool seen[50][50];", "bool seen[50][50]; int cost[50][50];")
        .replace("seen[x][y] = true;", "seen[x][y] = true; cost[x][y] = cost[u.x][u.y] + 1;");
    let pieces =
        ["cost[50][50][5];", "seen[x][y][k] = true; cost[x][y][k] = cost[u.x][u.y][u.way] + 1;"];
    assert!(is_rewritten(&source, Lang::Cpp, Rewrite::LargerKey, &pieces));
}

#[test]
fn a_vector_of_vectors_gets_one_more() {
    let source = CPP
        .replace("bool seen[50][50];", "vector<vector<bool>> seen(n + 1, vector<bool>(m, false));");
    let wanted = "vector<vector<vector<bool>>> seen(n + 1, vector<vector<bool>>(m, vector<bool>(5, false)));";
    assert!(is_rewritten(&source, Lang::Cpp, Rewrite::LargerKey, &[wanted, "seen[x][y][k] ="]));
}

#[test]
fn a_test_in_another_function_moves_to_where_a_state_is_taken() {
    let source = CPP.replace("wall[x][y] || seen[x][y]", "!fits(x, y)").replace(
        "queue<State> q;",
        "bool fits(int r, int c) { return !wall[r][c] && !seen[r][c]; } queue<State> q;",
    );
    let pieces = ["return !wall[r][c];", "if (seen[u.x][u.y][u.way]) continue;"];
    assert!(is_rewritten(&source, Lang::Cpp, Rewrite::LargerKey, &pieces));
}

#[test]
fn a_recursive_search_gets_each_parameter_as_a_guess_for_its_direction() {
    let source = "int best[50][50];
void go(int x, int y, int way, int time) {
    if (best[x][y] <= time) return;
    best[x][y] = time;
    go(x, y, (way + 1) % 4, time + 1);
}
int main() { go(1, 1, 0, 0); return best[gx][gy]; }";
    let pieces = ["best[50][50][5];", "best[x][y][way] <= time", "least_of(best[gx][gy], 5)"];
    assert!(is_rewritten(source, Lang::C, Rewrite::LargerKey, &pieces));
}

#[test]
fn a_method_outside_its_class_sees_the_fields() {
    let source = CPP
        .replace("bool seen[50][50];", "class Robot { bool seen[50][50]; };")
        .replace("int main()", "int Robot::solve()");
    let source = source + " int main() { robot.solve(); }";
    assert_eq!(Facts::of(source.as_bytes(), Lang::Cpp).table.unwrap().quote.lines, [2, 11, 13]);
}

#[test]
fn uneven_costs_are_no_fault_of_a_search_that_relaxes_until_its_queue_is_empty() {
    let stopping = CPP
        .replace("bool seen", "int best")
        .replace("seen[x][y])", "best[x][y] <= u.time)")
        .replace("seen[x][y] = true", "best[x][y] = u.time");
    let whole = stopping.replace("return u.time + 1", "answer = min(answer, u.time + 1)");
    let uneven = |source: &str| lines(Facts::of(source.as_bytes(), Lang::Cpp).uneven_puts);
    assert_eq!(uneven(&stopping), [14]);
    assert_eq!(uneven(&whole), [0_usize; 0]);
    assert_eq!(uneven(&whole.replace("best[x][y]", "best[hidden]")), [0_usize; 0]);
    assert_eq!(uneven(&whole.replace("<= u.time)", "> 0)")), [14]);
}

#[test]
fn a_cpp_table_has_room_for_headings_that_count_from_one() {
    assert!(is_rewritten(CPP, Lang::Cpp, Rewrite::LargerKey, &["seen[50][50][5]"]));
    assert!(!is_rewritten(CPP, Lang::Cpp, Rewrite::LargerKey, &["seen[50][50][4]"]));
}

#[test]
fn a_table_of_cells_is_not_the_seen_table_beside_one_that_has_the_heading() {
    let seen_table = |mark| {
        let source = CPP
            .replace("bool seen", "int whole[50][50][4]; bool seen")
            .replace("wall[x][y]", "whole[x][y][k]")
            .replace("seen[x][y] = true", mark);
        Facts::of(source.as_bytes(), Lang::Cpp).table.map(|table| table.quote.name)
    };
    assert_eq!(seen_table("whole[x][y][k] = seen[x][y] = true").as_deref(), Some("whole"));
    assert_eq!(seen_table("whole[x][y][k] = u.time; seen[x][y] = true"), None);
}
