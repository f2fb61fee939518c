KNOWN = {"tar", "tgz", "txz"}


def require_known(ending):
    if not {ending} <= KNOWN:
        raise SystemExit("Choose tar, tgz or txz")
