//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

use crate::{Error, Result};

/// Puts `contents` at `path`. A full disk or Ctrl-C leaves what was there, and nothing else.
///
/// It is a command's last act: a signal that comes later does not end the process.
pub(super) fn whole(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents).map_err(|error| {
        Error::io("write the file", &error)
            .within(path.display())
            .hint("check that its folder exists, is writable and has room")
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A link stays a link, and its target is replaced.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        // A rename would replace even a file that the user may not write.
        Ok(old) => fs::OpenOptions::new()
            .write(true)
            .open(path)
            .map(|_| Some(old.permissions()))?,
        Err(_) => None,
    };

    // Signals wait until the draft is gone, one way or the other.
    let caught = Arc::new(AtomicUsize::new(0));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    // Past `ulimit -f` the write then fails, where the signal would end the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;

    // Unlike the crate's own files, which are private, this one gets the usual permissions.
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = (tempfile::Builder::new().prefix(".puri-"))
        .make_in(folder, |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    match caught.load(Ordering::SeqCst) {
        0 => Ok(draft.persist(path).map(drop)?),
        signal => {
            drop(draft);
            signal_hook::low_level::emulate_default_handler(signal as i32)
        }
    }
}
