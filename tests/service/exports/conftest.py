from tests.service.full.conftest import set_time

__all__ = ["set_time"]
