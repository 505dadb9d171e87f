"""Trains the shipped dictionary of sparse-classic with the product's own K-SVD, on crops of many looks."""

import numpy as np

from codec_engine import Coder, codec_arguments, dictionary_file
from engine import address
from sensors import Sensors

CROP, CROPS = 144, 3000


def main() -> None:
    parser = codec_arguments(__doc__)
    parser.add_argument("--patches", type=int, default=200_000)
    parser.add_argument("--iterations", type=int, default=14)
    arguments = parser.parse_args()
    Coder.load_engine(arguments.build)
    sensors = Sensors(arguments.data, arguments.generated, 0)
    crops = np.stack([sensors.crop(CROP)[0] for _ in range(CROPS)])
    model = np.empty(6_000_000, np.uint8)
    size = Coder.library.trainClassic(
        address(crops), CROPS, CROP, arguments.patches, arguments.iterations, address(model)
    )
    arguments.output.write_bytes(dictionary_file("Whorl sparse-classic 1", classic=model[:size].tobytes()))


if __name__ == "__main__":
    main()
