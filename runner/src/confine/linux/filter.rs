//! The seccomp filters: which system calls a program may make.
//!
//! A filter of `seccompiler` has one action, so there are three. The kernel runs them all, and
//! takes the strictest answer.
//!
//! | Filter | Its calls | What happens |
//! |---|---|---|
//! | refused | Connections, changes of modes and owners, and the like | The call is not made. The tracer notes it, and returns an error. |
//! | allowed | All that a solution or a compiler needs | Any other call fails with `ENOSYS`. |
//! | traced | Calls on files, and signals | The tracer sees the call before it is made. |

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use libc::{c_int, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::calls::{self, Action};
use crate::confine::policy::Role;

/// Without these rights on a folder, we could not remove it.
const OWNER_RIGHTS: c_int = 0o700;
/// The bits that say whether a file is opened to read or to write. musl's `O_ACCMODE` has one more.
const ACCESS_MODE: c_int = 3;
/// The part of a socket's type that is not flags.
const SOCKET_KIND: c_int = 0xf;
/// The commands of `fcntl` up to this one copy a descriptor, or get and set its flags and locks.
/// The next makes the kernel signal another process.
const LAST_PLAIN_FCNTL: c_int = libc::F_SETLKW;

/// A child with one of these would escape the tracer, or gain privileges in a namespace.
const ESCAPING_CLONE_FLAGS: c_int = libc::CLONE_UNTRACED
    | libc::CLONE_PARENT
    | libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS
    | libc::CLONE_NEWCGROUP;

/// In the order to apply them. `allowed` is last, as it forbids further filters.
pub fn filters(role: Role) -> Result<[BpfProgram; 3], BackendError> {
    let unknown = SeccompAction::Errno(libc::ENOSYS as u32);
    Ok([
        refused().compile(SeccompAction::Trap, SeccompAction::Allow)?,
        traced(role).compile(SeccompAction::Trace(0), SeccompAction::Allow)?,
        allowed().compile(SeccompAction::Allow, unknown)?,
    ])
}

fn refused() -> CallRules {
    let mut rules = CallRules::default();
    rules.always(calls::CONNECTIONS);
    rules.always(calls::INTRUSIONS);
    rules.always(calls::DETACHING);
    rules.always(calls::ATTRIBUTES);
    rules.when(libc::SYS_sendto, [ArgumentTest::Address(4)]);
    for call in calls::file_calls() {
        match call.action {
            Action::Alter | Action::SetMetadata => rules.always(&[call.number]),
            // Before Linux 6.2, these truncate a file without the right to write it.
            Action::Open { flags } => {
                for access in [libc::O_RDONLY, ACCESS_MODE] {
                    let mask = libc::O_TRUNC | ACCESS_MODE;
                    rules.when(
                        call.number,
                        [ArgumentTest::Bits(flags, mask, libc::O_TRUNC | access)],
                    );
                }
            }
            _ => {}
        }
    }
    rules
}

fn traced(role: Role) -> CallRules {
    let mut rules = CallRules::default();
    rules.always(calls::SIGNALS);
    rules.always(&[libc::SYS_sched_setscheduler]);
    for call in calls::file_calls() {
        match call.action {
            Action::Open { flags } if role != Role::Program => {
                for flag in calls::WRITING_FLAGS {
                    rules.when(call.number, [ArgumentTest::Bits(flags, flag, flag)]);
                }
            }
            Action::Alter | Action::SetMetadata => {}
            _ => rules.always(&[call.number]),
        }
    }
    rules
}

fn allowed() -> CallRules {
    let mut rules = CallRules::default();
    rules.always(calls::HARMLESS);
    rules.always(calls::OLD_HARMLESS);
    rules.always(calls::SIGNALS);
    rules.always(&[libc::SYS_sendto]);
    for call in calls::file_calls() {
        match call.action {
            Action::MakeFolder { mode } => {
                rules.when(call.number, [ArgumentTest::Bits(mode, OWNER_RIGHTS, OWNER_RIGHTS)]);
            }
            Action::Alter | Action::SetMetadata => {}
            _ => rules.always(&[call.number]),
        }
    }
    rules.when(libc::SYS_umask, [ArgumentTest::Bits(0, OWNER_RIGHTS, 0)]);
    rules.when(libc::SYS_clone, [ArgumentTest::Bits(0, ESCAPING_CLONE_FLAGS, 0)]);
    // Pascal does this for each new thread. The tracer checks that the thread is the run's own.
    rules.when(libc::SYS_sched_setscheduler, [ArgumentTest::Equal(1, libc::SCHED_OTHER)]);
    // The process 0 is the caller.
    rules.when(libc::SYS_prlimit64, [ArgumentTest::Equal(0, 0)]);
    rules.when(libc::SYS_fcntl, [ArgumentTest::AtMost(1, LAST_PLAIN_FCNTL)]);
    rules.when(libc::SYS_fcntl, [ArgumentTest::Equal(1, libc::F_DUPFD_CLOEXEC)]);
    for option in [libc::PR_SET_NAME, libc::PR_GET_NAME] {
        rules.when(libc::SYS_prctl, [ArgumentTest::Equal(0, option)]);
    }
    for command in [libc::TCGETS, libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX] {
        rules.when(libc::SYS_ioctl, [ArgumentTest::Equal(1, command as c_int)]);
    }
    // Java makes sockets only to see whether it can. They reach nothing until they connect.
    for domain in [libc::AF_UNIX, libc::AF_INET, libc::AF_INET6] {
        for kind in [libc::SOCK_STREAM, libc::SOCK_DGRAM] {
            let tests = [ArgumentTest::Equal(0, domain), ArgumentTest::Bits(1, SOCKET_KIND, kind)];
            rules.when(libc::SYS_socket, tests);
        }
    }
    rules
}

/// A test of the argument with this index.
#[derive(Clone, Copy)]
enum ArgumentTest {
    Equal(usize, c_int),
    AtMost(usize, c_int),
    /// The bits of the mask have this value.
    Bits(usize, c_int, c_int),
    /// It is not a null pointer.
    Address(usize),
}

impl ArgumentTest {
    fn compile(self) -> Result<SeccompCondition, BackendError> {
        use SeccompCmpArgLen::{Dword, Qword};
        let bits = |value: c_int| u64::from(value as u32);
        let (index, length, comparison, value) = match self {
            Self::Equal(index, value) => (index, Dword, SeccompCmpOp::Eq, value),
            Self::AtMost(index, value) => (index, Dword, SeccompCmpOp::Le, value),
            Self::Bits(index, mask, value) => {
                (index, Dword, SeccompCmpOp::MaskedEq(bits(mask)), value)
            }
            Self::Address(index) => (index, Qword, SeccompCmpOp::Ne, 0),
        };
        SeccompCondition::new(index as u8, length, comparison, bits(value))
    }
}

/// For each call, the lists of tests of which one must pass whole. With no list, it always matches.
#[derive(Default)]
struct CallRules(BTreeMap<c_long, Vec<Vec<ArgumentTest>>>);

impl CallRules {
    fn always(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    fn when(&mut self, call: c_long, tests: impl Into<Vec<ArgumentTest>>) {
        self.0.entry(call).or_default().push(tests.into());
    }

    fn compile(
        self,
        on_match: SeccompAction,
        otherwise: SeccompAction,
    ) -> Result<BpfProgram, BackendError> {
        let rule = |tests: Vec<ArgumentTest>| {
            SeccompRule::new(
                tests.into_iter().map(ArgumentTest::compile).collect::<Result<_, _>>()?,
            )
        };
        let mut rules = BTreeMap::new();
        for (call, lists) in self.0 {
            rules.insert(call, lists.into_iter().map(rule).collect::<Result<_, _>>()?);
        }
        SeccompFilter::new(rules, otherwise, on_match, ARCH.try_into()?)?.try_into()
    }
}
