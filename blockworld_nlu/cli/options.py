"""What the options that several subcommands share stand for."""

import argparse

import torch

from blockworld_nlu.decision.interpreter import Interpreter


def open_interpreter(arguments: argparse.Namespace) -> Interpreter:
    torch.set_num_threads(1)  # one command is too little work to share
    return Interpreter(
        arguments.model, device=arguments.device, min_confidence=arguments.min_confidence
    )
