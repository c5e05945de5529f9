"""Erasure and legal holds. Only the command line may import this, so no tool can destroy text.

An erasure has four steps:

    survey      works out what would go, and writes nothing
    account     words that for the operator; `elsewhere` finds the copies that are out of reach
    erasing     appends the erasure, and the `successors` that carry on what is left
    deleting    deletes the bodies, then rewrites the store's files

It leaves marks (`clues`), by which `replaying` carries it out again in a backup that is restored,
and in Mnemo's `own_copies`. `shredding` erases a whole tenant, which needs no survey.

The survey asks:

    people, traces, spelling     who the person is, and where a text names them
    copies, proposals            what else was made from a memory
    scanner, prose, structures   which bodies go, and what is left of a note or a roster
    leftovers                    what stays that the operator should know of
    holds                        whether any of it must be kept
"""
