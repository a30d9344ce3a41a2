//! The `mazegen` command.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use mazejudge_gen::{Family, Generate, Generator, Options, OptionsError, Verdict};
use mazejudge_solver::format::Dialect;
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

const EXAMPLES: &str = "\
Examples:
  mazegen maze | mazejudge solve maze
  mazegen maze --width 300 --height 300 --count 100 --seed 1 > big.in
  mazegen maze --family kruskal --braid 0.2 --verdict inf
  mazegen push --family crossing
  mazegen robot --goal inside --dialect luogu --verdict solvable

Exit status: 0, or 2 for a request that cannot be met or output that cannot be written.";

/// Writes random cases in the judges' formats. The same arguments always give the same bytes.
#[derive(Parser)]
#[command(name = "mazegen", version, after_help = EXAMPLES)]
enum Command {
    /// Mazes for the right-hand wall follower (41x21 by default)
    #[command(after_help = EXAMPLES)]
    Maze(Request<Maze>),
    /// Box-pushing cases (20x20 by default)
    #[command(after_help = EXAMPLES)]
    Push(Request<Warehouse>),
    /// Robot cases (20x20 by default)
    #[command(after_help = EXAMPLES)]
    Robot {
        #[command(flatten)]
        request: Request<Mission>,
        /// Which judge's format to write
        #[arg(long, value_parser = dialects(), default_value = "uva")]
        dialect: Dialect,
        /// Where the goal may be [default: anywhere, with a warning if it is on the border]
        #[arg(long, value_enum)]
        goal: Option<Goal>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Goal {
    /// Off the border, as in the judges' data
    Inside,
    /// On any point
    Anywhere,
}

#[derive(Args)]
struct Request<P: Generate> {
    /// Columns of each grid
    #[arg(long)]
    width: Option<usize>,
    /// Rows of each grid
    #[arg(long)]
    height: Option<usize>,
    /// How many cases to write
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// Fixes the output; without it, one is picked and named on standard error
    #[arg(long)]
    seed: Option<u64>,
    /// The kind of grid; without it, a mix
    #[arg(long, value_parser = one_of(P::FAMILIES, Family::name))]
    family: Option<Family>,
    /// Makes only cases with this answer
    #[arg(long, value_parser = one_of(P::VERDICTS, Verdict::name))]
    verdict: Option<Verdict>,
    /// The share of blocked cells in the scatter family, 0 to 1
    #[arg(long, value_name = "SHARE")]
    density: Option<f64>,
    /// Opens this share of a tree maze's dead ends into loops, 0 to 1 (alone: 0.5)
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "0.5")]
    braid: Option<f64>,
    #[arg(skip)]
    puzzle: PhantomData<P>,
}

/// Takes one of these words, and parses it.
fn one_of<T>(choices: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = OptionsError> + Copy + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(|word| word.parse())
}

fn dialects() -> impl TypedValueParser<Value = Dialect> {
    let values =
        Dialect::ALL.map(|dialect| PossibleValue::new(dialect.name()).help(dialect.summary()));
    PossibleValuesParser::new(values).try_map(|name| Dialect::named(&name).ok_or("not a dialect"))
}

impl<P: Generate> Request<P> {
    fn cases(&self, mut options: Options) -> Result<impl Iterator<Item = P>, Box<dyn Error>> {
        options.width = self.width.unwrap_or(options.width);
        options.height = self.height.unwrap_or(options.height);
        options.family = self.family;
        options.verdict = self.verdict;
        options.density = self.density;
        options.braid = self.braid;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let generator = Generator::<P>::new(options, seed)?;
        if self.seed.is_none() {
            tell(format_args!("using --seed {seed}"));
        }
        Ok((0..self.count).zip(generator).map(|(_, case)| case))
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Maze(request) => write(request.cases(Options::new(41, 21))?, Dialect::Uva, out)?,
        Command::Push(request) => write(request.cases(Options::new(20, 20))?, Dialect::Uva, out)?,
        Command::Robot { request, dialect, goal } => {
            if dialect == Dialect::Luogu && request.count != 1 {
                return Err("the luogu dialect has exactly one case; leave out --count".into());
            }
            let mut on_border = 0_u64;
            let cases =
                request.cases(Options::new(20, 20).goal_inside(goal == Some(Goal::Inside)))?;
            write(
                cases.inspect(|case| on_border += u64::from(!case.has_goal_inside())),
                dialect,
                out,
            )?;
            if goal.is_none() && on_border > 0 {
                tell(format_args!(
                    "warning: the goal is on the border in {on_border} of the cases, which no judge sends; add --goal inside"
                ));
            }
        }
    }
    Ok(out.flush()?)
}

fn write<P: Generate>(
    mut cases: impl Iterator<Item = P>,
    dialect: Dialect,
    out: &mut impl Write,
) -> io::Result<()> {
    cases.try_for_each(|case| write!(out, "{}", dialect.display(&case)))?;
    out.write_all(P::FORMAT.terminator(dialect).as_bytes())
}

/// Unlike `eprintln!`, this survives a closed standard error.
fn tell(message: std::fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "mazegen: {message}");
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let Err(error) = run(Command::parse(), &mut out) else { return ExitCode::SUCCESS };
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(error) => tell(format_args!("cannot write the output: {error}")),
        None => tell(format_args!("{error}")),
    }
    ExitCode::from(2)
}
