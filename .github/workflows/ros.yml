# The tests on ROS's own packages. This workflow has been linted, but has not yet run.
name: ros

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy]
    container: ros:${{ matrix.distro }}-ros-base
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install what the image lacks
        run: |
          apt-get update
          apt-get install -y --no-install-recommends python3-dev python3-venv \
            "ros-$ROS_DISTRO-control-msgs" "ros-$ROS_DISTRO-vision-msgs"
      - name: Test
        run: |
          # shellcheck source=/dev/null
          source "/opt/ros/$ROS_DISTRO/setup.bash"
          make test
