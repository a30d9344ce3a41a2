//! The Landlock rules: which files a program may read and write.
//!
//! Each version of Landlock enforces more, and a kernel takes the part that it knows.
//!
//! | Linux | Adds | Before that |
//! |---|---|---|
//! | 5.13 | Reading, writing, making and removing files | Nothing is confined. |
//! | 5.19 | Moves between folders | All such moves are refused. |
//! | 6.2 | Truncating | `filter` refuses it, but for a file that is open for writing. |
//! | 6.10 | Commands to devices | `filter` allows only a few harmless ones. |
//! | 6.12 | Signals and abstract sockets | `filter` refuses every connection, and `tracer` checks each signal. |
//!
//! No version guards a file's mode, owner, times or attributes, so `filter` does.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};

use crate::confine::Policy;

/// The newest version that adds anything that we use.
const VERSION: ABI = ABI::V6;

/// Fails, with the reason, if this kernel has no Landlock.
pub fn check_system() -> io::Result<()> {
    let oldest = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1));
    let reason = "Landlock is missing or turned off; it came with Linux 5.13";
    oldest.and_then(Ruleset::create).map(drop).map_err(|_| io::Error::other(reason))
}

pub fn ruleset(policy: &Policy) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(VERSION);
    // No symbolic links or pipes: we read this folder afterwards, and must not be led elsewhere or blocked.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    // Many programs open their input again by this name.
    let input = Some(Path::new("/proc/self/fd/0")).filter(|input| input.is_file());
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, read))?
        .add_rules(path_beneath_rules(input, AccessFs::ReadFile))?
        .add_rules(path_beneath_rules([&policy.folder], read | write))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))
}

/// Confines the calling process, which is about to become the program.
pub fn enforce(ruleset: RulesetCreated) -> io::Result<()> {
    // Runtimes find their stack here. The rest of `/proc` has other programs' command lines.
    let own_process = path_beneath_rules(["/proc/self"], AccessFs::from_read(VERSION));
    let status = ruleset.add_rules(own_process).and_then(RulesetCreated::restrict_self);
    match status.map_err(io::Error::other)?.ruleset {
        RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
        _ => Ok(()),
    }
}
