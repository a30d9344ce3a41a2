//! `mazejudge show`.

use std::io::{BufWriter, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use mazejudge_base::language::count;
use mazejudge_core::draw::{self, Scene};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::Scenes;
use mazejudge_runner::io::files::{Input, is_same_file};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Failure, Result, failure};

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use crate::io::picture::Picture;
use crate::status::{Status, bad_input};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge show maze input.txt --case 3
  mazegen push --family crossing | mazejudge show push -o crossing.svg")]
pub struct Show {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Which case to draw, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroU64,
    /// Writes a picture, FILE.svg or FILE.png, in place of text
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replaces the picture if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    language: LanguageArg,
}

impl Job for Show {
    fn run<P: Judged>(&self) -> Result<Status> {
        let Some(path) = &self.output else {
            return self.draw::<P>(|scene| {
                let mut out = BufWriter::new(anstream::stdout());
                let written = draw::text::write(scene, self.language.get(), &mut out);
                written.and_then(|()| out.flush()).map_err(Failure::Output)
            });
        };
        if is_same_file(path, &self.file) {
            return Err(failure!("{} is the input; name another file", shown(path)));
        }
        let picture = Picture::claim(path, self.force, "add --force to replace it")?;
        self.draw::<P>(|scene| {
            picture.write(
                &Scenes { scenes: scene.into(), show_the_mistake: false },
                self.language.get(),
            )
        })
    }
}

impl Show {
    /// Reads on after the case: only what follows it can tell that it had a row too many.
    fn draw<P: Judged>(&self, draw: impl Fn(&[Scene]) -> Result<()>) -> Result<Status> {
        let input = Input::open(&self.file)?;
        let mut reader = P::reader(input.bytes).stop_at_terminator(input.is_terminal);
        let mut cases = 0;
        while let Some(case) = reader
            .next_case()
            .map_err(|error| bad_input(&input.name, &error, self.language.get()))?
        {
            cases += 1;
            if cases == self.case.get() {
                case.is_answerable(&mut P::Solver::default()).map_err(|refusal| {
                    crate::status::refused(cases, refusal, self.language.get())
                })?;
                draw(&[case.scene().numbered(cases)])?;
                if input.is_terminal {
                    break;
                }
            }
        }
        if cases < self.case.get() {
            let wanted = self.case;
            let name = input.name;
            let cases = count(cases, "case");
            return Err(failure!("there is no case {wanted}: {name} has {cases}"));
        }
        Ok(Status::Fine)
    }
}
