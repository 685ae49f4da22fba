"""A contract for import-linter: a private module is imported only from its own folder."""

from importlinter import Contract, ContractCheck, output


class FrontDoors(Contract):
    def check(self, graph, verbose):
        breaches = [
            f"{importer} -> {module}"
            for module in sorted(graph.modules)
            if module.rpartition(".")[2].startswith("_")
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if folder_of(importer, graph) != module.rpartition(".")[0]
        ]
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check):
        for breach in check.metadata["breaches"]:
            output.print_error(breach)


def folder_of(module, graph):
    return module if graph.find_children(module) else module.rpartition(".")[0]
