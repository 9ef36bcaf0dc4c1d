"""The hand model: skeleton, skinning, subdivision, and the energy that fits it to a frame."""
