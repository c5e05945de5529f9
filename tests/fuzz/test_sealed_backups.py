"""A sealed backup, or its key, changed after it was taken. Its checksum is lost."""

import io
import json
import shutil
import zipfile

import pytest

from mnemo.admin.backups.backups import restore
from mnemo.admin.backups.sealed import seal
from mnemo.admin.backups.tenant_keys import KeyFolder
from mnemo.errors import ChainBroken, MnemoError
from tests.e2e.crashes.stores import ledger
from tests.fuzz import samples
from tests.fuzz.mutations import as_json, mutated, mutated_bytes, mutated_text, saved
from tests.fuzz.trials import fuzz


def archived(members, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return file.getvalue()


@pytest.fixture
def sealed(store, tmp_path):
    """Its members, and its key's file."""
    store.remember(samples.NOTES[0])
    seal(store.path, tmp_path / "sealed.zip", None, KeyFolder(tmp_path / "keys"))
    with zipfile.ZipFile(tmp_path / "sealed.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return members, next((tmp_path / "keys").iterdir())


@pytest.mark.parametrize("names", [[], ["another"]])
def test_a_manifest_that_hides_a_tenant_empties_no_store(store, sealed, tmp_path, names):
    members, key = sealed
    manifest = json.loads(members["manifest.json"])
    manifest["parts"] = [manifest["parts"][0] | {"tenant": name} for name in names]
    backup = tmp_path / "changed.zip"
    backup.write_bytes(archived(members | {"manifest.json": json.dumps(manifest)}))
    with pytest.raises(ChainBroken, match=r'does not name the tenant in "default\.db\.age"'):
        restore(backup, store.path, replace=True, keys=key.parent)
    assert store.call("stats")["entries"] == 1


def test_a_restore_gives_the_whole_ledger_or_nothing(store, sealed, tmp_path):
    (members, key), folder = sealed, tmp_path / "trial"
    manifest, secret = json.loads(members["manifest.json"]), key.read_text()

    def with_another_manifest(random):
        text = as_json(random, mutated(random, manifest))
        return archived(members | {"manifest.json": saved(random, text)})

    def with_a_damaged_member(random):
        name = random.choice([*members])
        return archived(members | {name: mutated_bytes(random, members[name])})

    def with_a_damaged_index(random):
        """Some programs compress an archive that they copy."""
        methods = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA]
        data = archived(members, random.choice(methods))
        return data[:-500] + mutated_bytes(random, data[-500:])

    def with_a_damaged_key(random):
        key.write_bytes(saved(random, mutated_text(random, secret)))
        return archived(members)

    def trial(random):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        key.write_text(secret)
        harms = [with_another_manifest, with_a_damaged_index] * 2
        harm = random.choice([*harms, with_a_damaged_member, with_a_damaged_key])
        (backup := folder / "changed.zip").write_bytes(harm(random))
        try:
            restore(backup, folder / "new.db", keys=key.parent)
        except MnemoError:
            assert [*folder.iterdir()] == [backup], "a refusal left a file behind"
            raise
        assert ledger(folder / "new.db") == ledger(store.path)

    fuzz(trial, 20)
