//! Turns Ctrl-C into cancellation, so that programs are ended and folders removed first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};

use crate::{Context, Error, Result};

/// Runs `work` with a context that a signal cancels, and then dies of that signal, as the shell
/// expects. The signals stay caught afterwards, so this is the last thing that a command does.
pub(crate) fn interruptible<T>(context: &Context, work: impl FnOnce(&Context) -> T) -> Result<T> {
    let cancelled = Arc::new(AtomicBool::new(false));
    let received = Arc::new(AtomicUsize::new(0));
    let cannot_catch = |error| Error::io("catch signals", &error);
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup) {
        flag::register_usize(signal, received.clone(), signal as usize)
            .and_then(|_| flag::register(signal, cancelled.clone()))
            .map_err(cannot_catch)?;
    }
    // Past `ulimit -f` a write then fails, where the signal would end the process.
    flag::register(SIGXFSZ, Arc::default()).map_err(cannot_catch)?;
    let result = work(&context.clone().with_cancel_flag(cancelled));
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as i32)
            .map_err(|error| Error::io("pass the signal on", &error))?;
    }
    Ok(result)
}

/// As under `nohup`.
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
