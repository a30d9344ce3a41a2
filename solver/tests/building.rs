//! Cases built in code are held to the same rules as cases that are read.

use mazejudge_solver::{Direction, Grid, Point, maze::Maze, push::Warehouse, robot::Mission};

fn grid(rows: &[&str]) -> Grid {
    Grid::from_fn(rows[0].len(), rows.len(), |at| rows[at.row].as_bytes()[at.column] == b'.')
}

#[test]
fn a_maze_needs_one_door_and_a_trophy_inside() {
    let build = |rows, row, column| {
        Maze::new(grid(rows), Point { row, column }).map_err(|error| error.to_string())
    };
    assert_eq!(build(&["####", "#..#", "##.#"], 1, 1).unwrap().door(), Point::new(2, 2));
    assert!(build(&["####", "#..#", "####"], 1, 1).unwrap_err().contains("no door"));
    assert!(build(&["####", "#..#", "#..#"], 1, 1).unwrap_err().contains("row 2"));
    assert!(build(&["####", "#...", "#.##"], 1, 1).unwrap_err().contains("row 1"));
    assert!(build(&["####", "#..#", "#.##"], 2, 1).unwrap_err().contains("row 2"));
    assert!(build(&["####", "#..#", "#.##"], 0, 9).unwrap_err().contains("open cell"));
    assert!(build(&["##", ".#"], 1, 0).unwrap_err().contains("3 to 10000"));
}

#[test]
fn a_warehouse_needs_three_open_cells() {
    let build = |columns: [usize; 3]| {
        let [walker, load, target] = columns.map(|column| Point::new(0, column));
        Warehouse::new(grid(&["...#"]), walker, load, target)
    };
    assert_eq!(build([0, 1, 2]).unwrap().to_string(), "1 4\nSBT#\n");
    assert!(build([0, 1, 1]).is_err() && build([0, 3, 1]).is_err() && build([4, 0, 1]).is_err());
}

#[test]
fn a_mission_needs_points_on_the_grid() {
    let build = |goal| Mission::new(grid(&["..", ".#"]), Point::new(1, 1), goal, Direction::West);
    assert_eq!(format!("{:#}", build(Point::new(2, 2)).unwrap()), "2 2\n0 0\n0 1\n1 1 2 2 W\n");
    assert!(build(Point::new(3, 0)).is_err());
}
