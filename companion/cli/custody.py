"""Looking after the data folder for the length of a run."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.cli.notices import notice
from companion.errors import Explained
from companion.storage import backups, database
from companion.storage.database import StorageError
from companion.storage.store import Store

LOCK = "companion.lock"
STOP_IT = "If it is the service, `systemctl --user stop companion` stops it."


class Custody:
    """The first copy to start checks the database and backs it up. Others may share it, but not listen."""

    def __init__(self, folder: Path, *, may_share: bool) -> None:
        self._lock = FileLock(folder / LOCK, timeout=0, thread_local=False)
        self._backed_up: object = None
        self.set_aside: Path | None = None
        try:
            self._take(folder, may_share)
            self.store = Store(folder)
        except BaseException:
            self._lock.release()
            raise

    def back_up(self) -> None:
        """If anything has changed. Raises `StorageError`."""
        if self._lock.is_locked and (written := self._last_written()) != self._backed_up:
            backups.make(self.store.folder)
            self._backed_up = written

    def close(self) -> None:
        with suppress(StorageError):  # The last backup stands.
            self.back_up()
        self.store.close()
        self._lock.release()

    def _take(self, folder: Path, may_share: bool) -> None:
        with database.explaining_failure(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(Timeout):
                self._lock.acquire()
        if not self._lock.is_locked:
            if not may_share:
                raise Explained(f"Another companion is already running on these games. {STOP_IT}")
            notice("Another companion is running on these games. Each follows the other's moves.")
        elif backups.is_damaged(folder):
            self.set_aside = backups.set_aside(folder)

    def _last_written(self) -> object:
        """Commits go to the log beside the database."""
        with suppress(OSError):
            log = (self.store.folder / f"{database.FILE_NAME}-wal").stat()
            return log.st_mtime_ns, log.st_size
        return object()


def is_in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / LOCK, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, Timeout)
