import importlib
import json
import time


def measure(module: str) -> dict[str, float]:
    start = time.perf_counter()
    importlib.import_module(module)
    return {"wall": (time.perf_counter() - start) * 1000}


cdktf = measure("cdktf")
print(json.dumps([measure("cdktf_sovereign"), cdktf]))
