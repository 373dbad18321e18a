"""The shipped network's optimiser and schedule, for the methods that run in PyTorch."""

import torch

torch.set_num_threads(1)
torch.set_flush_denormal(True)


class Optimiser:
    def __init__(self, parameters, rate, decay, steps):
        self.parameters = list(parameters)
        self.adam = torch.optim.AdamW(self.parameters, rate, weight_decay=decay, fused=True)
        self.schedule = torch.optim.lr_scheduler.LambdaLR(
            self.adam, lambda step: min(20 * (step + 1) / steps, 1.02 - (step + 1) / steps)
        )

    def descend(self, loss):
        """One step, which moves only these parameters."""
        self.adam.zero_grad()
        loss.backward(inputs=self.parameters)
        self.adam.step()
        self.schedule.step()
