from tests.clock import set_time

__all__ = ["set_time"]
