"""Faults planted in a process, which the kills must bring to light."""

from contextlib import contextmanager

from mnemo.store.db import sqlite
from mnemo.store.files import backup_files
from mnemo.store.writer import LogWriter


def acknowledge_before_the_commit():
    @contextmanager
    def commit_when_the_next_write_begins(sql, begin):
        if "IMMEDIATE" in begin:
            if sql.in_transaction:
                sql.commit()
            sql.execute(begin)
        yield

    sqlite._transaction = commit_when_the_next_write_begins
    sqlite.SqliteDatabase._reading_connection = sqlite.SqliteDatabase._writing_connection


def commit_the_key_apart():
    keep_key = LogWriter.keep_key

    def in_a_second_transaction(log, *key):
        log.sql.commit()
        log.sql.execute("BEGIN IMMEDIATE")
        keep_key(log, *key)

    LogWriter.keep_key = in_a_second_transaction


def commit_each_entry():
    extend = LogWriter.extend

    def and_commit(log, entry):
        extend(log, entry)
        log.sql.commit()
        log.sql.execute("BEGIN IMMEDIATE")

    LogWriter.extend = and_commit


def back_up_under_the_final_name():
    @contextmanager
    def in_place(destination):
        destination.touch()
        yield destination

    backup_files.new_file = in_place
