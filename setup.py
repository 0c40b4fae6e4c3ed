from glob import glob

from setuptools import find_packages, setup

PACKAGE = "blockworld_nlu"

setup(
    name=PACKAGE,
    version="0.2.0",
    description="Command a robot arm to move blocks, in plain English.",
    license="Apache-2.0",
    python_requires=">=3.10",
    packages=find_packages(include=[PACKAGE, f"{PACKAGE}.*"]),
    package_data={
        PACKAGE: ["py.typed"],
        f"{PACKAGE}.console": ["static/*"],
        f"{PACKAGE}.training.simulator": ["phrases/*.yaml"],
    },
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        (f"share/{PACKAGE}/launch", glob("launch/*.launch.py")),
        (f"share/{PACKAGE}/config", glob("config/*.*")),
        (f"share/{PACKAGE}/config/arms", glob("config/arms/*.*")),
        (f"share/{PACKAGE}/models", glob("models/*.*")),
    ],
    install_requires=[
        "aiohttp>=3.9",
        "chunspell>=2.0.4",
        "numpy>=1.21",
        "onnx>=1.16",
        "onnxruntime>=1.18",
        "pyyaml>=5.4",
        "rapidfuzz>=3.0",
        "ruamel.yaml>=0.17",
        "safetensors>=0.4",
        "torch>=2.4",
        "tqdm>=4.60",
    ],
    extras_require={
        "arm": ["mink>=1.3", "mujoco>=3.17", "scipy>=1.10"],
        "reproduce": ["snowballstemmer>=2.2"],
        "test": ["pytest"],
    },
    entry_points={
        "console_scripts": [
            f"blockworld = {PACKAGE}.cli.main:main",
            f"nlu_node = {PACKAGE}.ros.process:run_nlu_node",
            f"sim_arm = {PACKAGE}.ros.sim_arm:main",
            f"sim_cell = {PACKAGE}.ros.sim_cell:main",
            f"arm_controller = {PACKAGE}.ros.arm_controller:main",
            f"physics_sim = {PACKAGE}.ros.physics_sim:main",
            f"perception_adapter = {PACKAGE}.ros.perception:main",
            f"console_node = {PACKAGE}.ros.console_node:main",
        ]
    },
)
