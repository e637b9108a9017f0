//! A file that takes another's place once it is whole.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::Builder;

/// The status with which a shell reports Ctrl-C.
const INTERRUPTED: i32 = 130;

pub struct Draft {
    file: File,
    /// On Linux a draft has no name until it is whole, so even a process that is killed leaves
    /// nothing behind.
    name: Option<PathBuf>,
}

impl Draft {
    pub fn beside(path: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::create(folder(path)) {
            return Ok(Self { file, name: None });
        }
        remove_drafts_on_interrupt();
        let (file, name) = with_new_name(path, |name| File::create_new(name))?;
        Ok(Self { file, name: Some(name) })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Takes the owner and the permissions of the file that it is to replace.
    pub fn resemble(&self, original: &Metadata) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away. Others can still keep a group that they are in.
            let _ = fchown(&self.file, Some(original.uid()), Some(original.gid()))
                .or_else(|_| fchown(&self.file, None, Some(original.gid())));
        }
        self.file.set_permissions(original.permissions())
    }

    pub fn replace(mut self, path: &Path) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if self.name.is_none() {
            self.name = Some(with_new_name(path, |name| nameless::link(&self.file, name))?.1);
        }
        // Unlike the renaming in `tempfile`, this takes paths of any length on Windows.
        self.name.iter().try_for_each(|name| fs::rename(name, path))?;
        self.forget_name();
        Ok(())
    }

    fn forget_name(&mut self) {
        if let Some(name) = self.name.take() {
            named_drafts().retain(|other| *other != name);
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(name) = &self.name {
            let _ = fs::remove_file(name);
        }
        self.forget_name();
    }
}

/// Lets `create` make a file beside `path`, under a name that is not taken.
fn with_new_name<T>(
    path: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, PathBuf)> {
    let mut drafts = named_drafts();
    let made = Builder::new().prefix(".shudu-").disable_cleanup(true).make_in(folder(path), create);
    let (file, name) = made?.into_parts();
    drafts.push(name.to_path_buf());
    Ok((file, name.to_path_buf()))
}

fn named_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    static NAMES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    NAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_drafts_on_interrupt() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // This fails where a signal is ignored, as under `nohup`, and then it should stay so.
        let _ = ctrlc::try_set_handler(|| {
            // The lock is held to the end, so that no thread starts another draft.
            let drafts = named_drafts();
            for name in drafts.iter() {
                let _ = fs::remove_file(name);
            }
            std::process::exit(INTERRUPTED);
        });
    });
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` where the file system cannot do this, or `/proc` is not there to name the file by.
    pub fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
