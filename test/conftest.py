import os

import pytest
import torch

from blockworld_nlu import Interpreter

# Before any test starts ROS, however pytest was called.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"
torch.set_num_threads(1)


@pytest.fixture(scope="session")
def interpreter():
    return Interpreter(device="cpu")
