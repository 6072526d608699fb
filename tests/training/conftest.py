import pytest

from sudoset.training.data import write_training_data


@pytest.fixture(scope="package")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    write_training_data(folder, firms=3, validation_firms=1, seed=0)
    return folder


@pytest.fixture(scope="package")
def tiny_model(tmp_path_factory, model_folder):
    """The real tokenizer and architecture, with a few random weights."""
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 3, "head_dim": 8}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    config = transformers.AutoConfig.from_pretrained(model_folder, **sizes, **heads)
    transformers.set_seed(0)
    transformers.AutoModelForCausalLM.from_config(config, dtype="float32").save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(model_folder).save_pretrained(folder)
    return str(folder)
